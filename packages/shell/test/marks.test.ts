import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  handInFile,
  handInFor,
  makeHandInLink,
  makeLink,
  makePackLink,
  openLink,
} from '../src/links/index.ts';
import {
  AnswerSheet,
  bestScore,
  readRuns,
  scorerFor,
  totalsOf,
  unanswered,
} from '../src/marks/index.ts';
import { readPack } from '../src/packs/index.ts';
import { COIN_BEHIND, prison } from './puzzles.ts';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const PACK = readPack(sample('pack-1.json'));
const SITE = 'https://example.org/';
const YARD = prison('#######\n#P   E#\n#     #\n#     #\n#######\n', '1 3 1\n');
const FIRST = await makeLink({ puzzle: COIN_BEHIND, moves: 'lrrrr' }, SITE);
// This title puts both `-` and `_` in the link.
const SECOND = await makeLink(
  { puzzle: { ...YARD, title: 'The quick way round yard 159' }, moves: 'DDRRRRUU' },
  SITE,
);

async function read(text) {
  const { runs, problems } = await readRuns({ name: 'ann', text });
  return { moves: [...runs.values()].flatMap((lines) => [...lines]), problems };
}

describe('links in a hand-in', () => {
  const BOTH = { moves: ['lrrrr', 'DDRRRRUU'], problems: [] };
  const coded = encodeURIComponent;

  test.each([
    ['escaped', (link) => link.replace('#', '%23')],
    ['behind a redirect', (link) => `https://safe.example/?url=${coded(link)}&data=05%7C01`],
    [
      'behind two',
      (link) => `https://a.example/?q=${coded(`https://b.example/?u=${coded(link)}`)}`,
    ],
    ['behind a filter', (link) => `https://f.example/v3/__${link.replace('#', '*')}__;Iw!!Ab$`],
    [
      'behind an older filter',
      (link) =>
        `https://f.example/v2/url?u=${link.replace(/[-_:#]/g, (sign) => `-${sign.charCodeAt(0).toString(16)}`).replaceAll('/', '_')}&d=Dw`,
    ],
    [
      'attached to a mail',
      (link) =>
        `Content-Transfer-Encoding: base64\r\nX-Id: 1\r\n\r\n${btoa(link).replace(/.{76}/g, '$&\r\n')}\r\n--end`,
    ],
    ['in UTF-16 after other text', (link) => link.replace(/./g, '$&\0')],
    ['escaped for Markdown', (link) => link.replace(/[-_#.]/g, '\\$&')],
    ['as a Markdown link', (link) => `[my run](${link})`],
    ['in HTML', (link) => `<p>${link.replace(/.{20}/g, '$&<wbr>').replace('#', '&#35;')}</p>`],
    ['in quoted-printable', (link) => link.replace(/.{30}/g, '$&=\r\n').replaceAll('.', '=2E')],
    [
      'in a JSON string',
      (link) => JSON.stringify(link.replace(/.{40}/g, '$&\n')).replaceAll('/', '\\/'),
    ],
    ['with invisible breaks', (link) => link.replace(/.{9}/g, '$&\u200b\u00ad')],
    ['with no address', (link) => link.split('#')[1]],
    ['between asterisks', (link) => `**${link}**`],
  ])('are read %s', async (_, vary) => {
    expect(SECOND).toMatch(/#.*(-.*_|_.*-)/);
    expect(await read(`${FIRST}\nAnd number 2:\n${vary(SECOND)}\nBye`)).toEqual(BOTH);
  });

  test('are read wherever they are wrapped', async () => {
    for (let at = 1; at < SECOND.length; at++) {
      const text = `${FIRST}\n> ${SECOND.slice(0, at)} \r\n> ${SECOND.slice(at)}\nBye`;
      expect(await read(text), text).toEqual(BOTH);
    }
  });

  test('are reported wherever they are cut, and cost no other', async () => {
    const cuts = [];
    for (let at = SITE.length; at < SECOND.length; at++) {
      cuts.push(`${SECOND.slice(0, at)}…`);
      if (at >= SECOND.indexOf('#')) cuts.push(SECOND.slice(0, at));
      if (at > SECOND.indexOf('#') + 1 && at < SECOND.length - 27) cuts.push(SECOND.slice(at));
    }
    for (const cut of cuts) {
      expect(await read(`${FIRST}\nNext: ${cut}\n${FIRST}`), cut).toEqual({
        moves: ['lrrrr'],
        problems: [expect.stringMatching(/^ann: Link 2: /)],
      });
    }
  });

  test.each(['toUpperCase', 'toLowerCase'])('are reported after %s', async (change) => {
    expect(await read(`${FIRST}\nNext: ${SECOND[change]()}`)).toEqual({
      moves: ['lrrrr'],
      problems: [expect.stringMatching(/^ann: Link 2: .*altered/)],
    });
  });

  test('are not seen in prose or in other addresses', async () => {
    const prose = 'For #1. Easy, and #2. See https://a.example/open/house#3.5 or... 3.1415926535';
    expect(await read(`${prose}\n${FIRST}`)).toEqual({ moves: ['lrrrr'], problems: [] });
  });

  test('that hold no moves are a problem, unless the level is answered too', async () => {
    const [bare, pack] = [
      await makeLink({ puzzle: COIN_BEHIND, moves: '' }),
      await makePackLink(PACK),
    ];
    expect((await read(`${bare} ${SECOND}`)).problems).toEqual([
      expect.stringMatching(/Link 1: .*no moves/),
    ]);
    expect((await read(`${SITE}play/mario/3/`)).problems).toEqual([
      expect.stringMatching(/Link 1: /),
    ]);
    expect((await read(pack)).problems).toEqual(['ann: This holds no moves.']);
    expect((await read(`${FIRST}\n> ${bare}\n> ${pack}`)).problems).toEqual([]);
  });
});

describe('results that are handed in', () => {
  const handIn = handInFor(PACK, (key) => (key === COIN_BEHIND.key ? 'lrrrr' : undefined));

  test('of version 1 are read whole', async () => {
    const { runs } = await readRuns({ name: '', text: sample('hand-in-1.txt') });
    expect(runs).toEqual(new Map([[COIN_BEHIND.key, new Set(['lrrrr'])]]));
  });

  test('are read from a link, a code and a file', async () => {
    const [link, code] = [await makeHandInLink(handIn, SITE), await makeHandInLink(handIn)];
    const [name, text] = handInFile(handIn, link, ' Zoë/K ');
    expect(name).toBe('zoë-k-week-1-results.txt');
    for (const each of [link, code, text])
      expect(await read(each)).toEqual({ moves: ['lrrrr'], problems: [] });
    await expect(openLink(link)).rejects.toThrow('tileturn mark');
  });

  test('with a move that does not exist are a problem', async () => {
    const link = await makeHandInLink({ ...handIn, wins: [[COIN_BEHIND.key, 'x']] });
    expect((await read(link)).problems).toEqual([expect.stringContaining('Move 1 is "x"')]);
  });
});

test.each([
  ['cut within its address', `${SITE}op`, 'breaks off at https://example.org/op'],
  ['in UTF-8 after UTF-16', Buffer.from(SECOND).toString('utf16le'), 'another encoding'],
])('a link that is %s is a problem', async (_, text, cause) => {
  expect(await read(`I played at ${SITE}\n${FIRST}\n${text}\n`)).toEqual({
    moves: ['lrrrr'],
    problems: [expect.stringContaining(cause)],
  });
});

describe('raw answers', () => {
  const yard = { ...YARD, id: 'y', par: 1, difficulty: 2 };
  // A move to the right drops into a pit with no way back up.
  const pit = { id: 'p', title: '', game: 'mario', files: ['I* \n## \n   \n###\n'] };

  test.each([
    ['DDRRRRUU', { result: 'won', won: true, stars: 3, moves: 8, par: 8, noWinAfter: null }],
    ['down, Down; d right R r->r UP up. R', { result: 'won', stars: 2, moves: 9 }],
    [['D', 'down'], { result: 'unfinished', won: false, moves: null, played: 2, noWinAfter: null }],
    ['U, R, R, R', { result: 'lost', played: 2, noWinAfter: 2 }],
    ['', { result: 'unfinished', played: 0 }],
    ['jump', { result: 'unreadable', problem: expect.stringContaining('Move 1') }],
    [undefined, { result: 'unreadable' }],
  ])('%j is scored', async (answer, score) => {
    expect((await scorerFor(yard))(answer)).toMatchObject(score);
  });

  test('the move that left no win is found, long before the answer ends', async () => {
    const score = await scorerFor(pit);
    expect(score('a a r l l a')).toMatchObject({ result: 'unfinished', played: 6, noWinAfter: 3 });
    expect((await scorerFor({ ...pit, files: ['  \n##\n'] }))('r')).toMatchObject({
      par: null,
      noWinAfter: 0,
    });
  });

  test('totals count every level, by difficulty', async () => {
    const score = await scorerFor(yard);
    const scores = [
      bestScore(['R', 'UDDRRRRUU', 'DDRRRRUU'].map(score)),
      score('UUUUDDRRRRUU'),
      unanswered(pit),
    ];
    expect(totalsOf(scores)).toEqual([
      { difficulty: 2, levels: 2, answered: 2, won: 2, atPar: 1, movesPerPar: 1.25 },
      { difficulty: null, levels: 1, answered: 0, won: 0, atPar: 0, movesPerPar: null },
      { difficulty: 'all', levels: 3, answered: 2, won: 2, atPar: 1, movesPerPar: 1.25 },
    ]);
  });

  test('may come in a fence, or as a list with an item on each line', () => {
    const lines = ['```json', '[', '  // Sure!', '  {"id":"y","moves":"R"},', ']', '```'];
    const sheet = new AnswerSheet('a', lines);
    expect([sheet.answersTo('y', 1), sheet.problems]).toEqual([['R'], []]);
  });

  test('a line that cannot be used is reported', () => {
    const lines = [
      '{"id":"y","moves":"R"}',
      '',
      '{"id":1,"moves":"L"}',
      '{"moves":""}',
      '{',
      '{"id":"z"}',
    ];
    const sheet = new AnswerSheet('a', lines);
    expect(sheet.answersTo('y', 1)).toEqual(['R', 'L']);
    sheet.reportStrays();
    expect(sheet.problems).toEqual([
      'a:4: "id" is missing',
      expect.stringMatching(/^a:5: .*JSON object/),
      'a: It answers 1 level not in this set, such as "z".',
    ]);
  });
});
