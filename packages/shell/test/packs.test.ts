import { readFileSync } from 'node:fs';
import { InputError } from '@tileturn/core';
import { mutationsOf } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { campaign } from '../src/built-in/index.ts';
import {
  addedPack,
  addedPacks,
  addPack,
  allResults,
  checkPacks,
  endingOf,
  nextLevel,
  Pars,
  removePack,
  standingIn,
  whatNext,
} from '../src/library/index.ts';
import { folderOf, makePack, packFromFolder, readPack, writePack } from '../src/packs/index.ts';
import { ProgressStore } from '../src/progress/index.ts';
import { runJob } from '../src/jobs/jobs.ts';
import { lengthWarning, makePackLink, openLink } from '../src/links/link.ts';
import { COIN_BEHIND, neverRun, prison } from './puzzles.ts';
import { memoryStorage } from './support.ts';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const FILE_1 = sample('pack-1.json');
const YARD = prison('P   E\n     ', '1 3 1 L R');
const WEEK = {
  title: 'Week 1',
  author: 'Zoë',
  levels: [
    { number: 1, key: COIN_BEHIND.key, title: 'Behind you', lesson: 'Look left.' },
    { number: 2, key: YARD.key, title: 'Yard' },
  ],
};
const FILES = {
  'coin.txt': COIN_BEHIND.files[0],
  'yard/map.txt': YARD.files[0],
  'yard/guards.txt': YARD.files[1],
};

const folder = (files) => packFromFolder(folderOf('week', new Map(Object.entries(files))));
const corridor = (length) => ({
  game: 'mario',
  title: '',
  files: [`${' '.repeat(length)}I\n${'#'.repeat(length + 1)}`],
});
const corridors = (...lengths) =>
  makePack({ title: 'Halls', author: '', levels: lengths.map(corridor) });

function win(store, level) {
  const play = store.open(level, neverRun);
  while (play.view.status === 'playing') play.move('r');
  play.close();
}

describe('a pack file', () => {
  test('of version 1 opens whole', () => expect(readPack(FILE_1)).toMatchObject(WEEK));

  test.each([
    ['CRLF and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['non-breaking spaces', (text) => text.replace(/ (?= )/g, '\u00a0')],
    ['a comment and last commas', (text) => `// Mine\n${text.replace(/"\n/g, '",\n')}`],
    ['the fence of a chat', (text) => `\`\`\`json\n${text}\`\`\`\n`],
    ['no game named', (text) => text.replace(/"game": "\w+",/g, '')],
  ])('with %s is the same pack', (_, vary) =>
    expect(readPack(vary(FILE_1))).toEqual(readPack(FILE_1)),
  );

  test.each([
    [(text) => text.replace('"Week 1"', '“Week 1”'), /^w.json:4:12: .*straight quotes/],
    [(text) => text.replace('"Week 1",', '"Week 1"'), /^w.json:5:3: /],
    [(text) => text.replace('"version": 1', '"version": 2'), /newer/],
    [(text) => text.replace('"levels"', '"level"'), /"levels" is missing/],
    [(text) => [...text].join('\0'), /not UTF-8/],
    [(text) => text.padEnd(2 ** 22 + 1), /4 MiB/],
  ])('that cannot be read says why: %#', (spoil, message) => {
    expect(() => readPack(spoil(FILE_1), 'w.json')).toThrow(message);
  });

  test('that is mutated is refused with a message, or comes back as it was written', () => {
    fc.assert(
      fc.property(mutationsOf(FILE_1, '01",:[]{}#P '), (text) => {
        let pack;
        try {
          pack = readPack(text);
        } catch (error) {
          return void expect(error).toBeInstanceOf(InputError);
        }
        const keys = ({ levels }) => levels.map(({ key }) => key);
        expect(keys(readPack(writePack(pack)))).toEqual(keys(pack));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('a pack link', () => {
  test('of version 1 opens whole, as the same pack as its file', async () => {
    expect(await openLink(sample('pack-link-1.txt'))).toEqual({ pack: readPack(FILE_1) });
  });

  test('says when it is too long', async () => {
    const linkOf = (levels) => makePackLink(makePack({ title: 'Long', author: '', levels }));
    expect(lengthWarning(await linkOf(campaign('mario').slice(0, 3)))).toBeUndefined();
    expect(lengthWarning(await linkOf(campaign('mario')))).toContain('chat apps');
    expect(lengthWarning('x'.repeat(9000))).toContain('command line');
  });
});

describe('a folder', () => {
  test('takes its order, titles and lessons from a manifest', () => {
    const manifest = `{ title: 'Week 1', author: 'Zoë', levels: [
      { path: './coin.txt', title: 'Behind you', lesson: 'Look left.' },
      { path: 'yard\\\\', title: 'Yard' }, ] }`;
    expect(folder({ ...FILES, 'manifest.json': manifest })).toEqual(readPack(FILE_1));
  });

  test('without a manifest holds its levels in order of name', () => {
    const { title, levels } = folder({
      ...FILES,
      '10.txt': ' I\n##',
      '9.txt': '  I\n###',
      'README.txt': 'Hi',
    });
    expect([title, ...levels.map(({ title }) => title)]).toEqual([
      'week',
      '9',
      '10',
      'coin',
      'yard',
    ]);
  });

  test('names each broken level with its cause, and keeps the others', () => {
    const paths = [
      'bad.txt',
      'gone.txt',
      '../coin.txt',
      '/etc/passwd',
      'C:\\coin.txt',
      'yard/map.txt',
    ];
    const manifest = [
      ...paths.map((path) => ({ path })),
      { title: 'No path' },
      'coin.txt',
      { path: ['yard/guards.txt', 'yard/map.txt'] },
    ];
    const pack = folder({
      ...FILES,
      'bad.txt': ' ?I\n###',
      'manifest.json': JSON.stringify(manifest),
    });
    const outcomes = [
      /^bad.txt:1:2: unknown tile/,
      /gone.txt: no such file/,
      /outside/,
      /outside/,
      /outside/,
      /^prison-/,
      /level 7: "path" is missing/,
      /^mario-/,
      /^prison-/,
    ];
    for (const each of [pack, readPack(writePack(pack))]) {
      expect(each.levels.slice(1).map(({ problem, key }) => problem ?? key)).toEqual(
        outcomes.slice(1).map((pattern) => expect.stringMatching(pattern)),
      );
    }
    expect(pack.levels[0].problem).toMatch(outcomes[0]);
  });
});

test('titles and lessons cannot steer a terminal', () => {
  const text = 'a\x1b[2J\u202e';
  const levels = [
    { ...corridor(1), title: text, lesson: text },
    { game: text, title: text, files: [], problem: text },
  ];
  const pack = makePack({ title: text, author: text, levels });
  const shown = [
    pack.title,
    pack.author,
    ...pack.levels.flatMap((level) => [level.title, level.lesson, level.game, level.problem]),
  ];
  expect(shown.join('')).not.toMatch(/[\p{Cc}\u202e]/u);
});

test('a pack has limits', () => {
  expect(corridors(...Array(2000).fill(1)).levels).toHaveLength(2000);
  expect(() => corridors(...Array(2001).fill(1))).toThrow('limit of 2,000');
  const vast = {
    game: 'prison',
    title: '',
    files: [`P${'\n'.repeat(999)}${'E'.padStart(1000)}`, ''],
  };
  expect(() => makePack({ title: '', author: '', levels: Array(11).fill(vast) })).toThrow(
    '10,000,000 cells',
  );
});

test('pars are proved behind the list', async () => {
  const pack = readPack(FILE_1.replace('"title": "Yard"', '"par": 1, "title": "Yard"'));
  const pars = new Pars(pack, runJob);
  expect([pars.remaining, pars.of(pack.levels[0])]).toEqual([2, undefined]);
  await vi.waitUntil(() => pars.remaining === 0, { timeout: 60_000 });
  expect(pars.of(pack.levels[0])).toEqual({ shortest: 3, perfect: 5, coins: 1 });
  expect(pars.of(pack.levels[1])).not.toMatchObject({ shortest: 1 });
});

test('Next skips what is won or broken, comes back for what was left, and then ends', () => {
  const store = new ProgressStore(memoryStorage());
  const pack = makePack({ title: 'Halls', author: '', levels: [1, 2, 0, 4, 5].map(corridor) });
  const after = (number) => (
    win(store, pack.levels[number - 1]),
    nextLevel(store, pack, number)?.number
  );
  expect([after(2), after(5), after(1), standingIn(store, pack).next.number]).toEqual([4, 1, 4, 4]);
  expect(after(4)).toBeUndefined();
  expect(endingOf(store, pack).heading).toBe('You finished Halls!');
});

test('a search that breaks is tried again, and play skips a level that cannot be won', async () => {
  const store = new ProgressStore(memoryStorage());
  const sealed = { game: 'prison', title: 'Sealed', files: ['P#E', ''] };
  const pack = makePack({ title: 'Halls', author: '', levels: [sealed, corridor(9)] });
  const pars = new Pars(pack, vi.fn(runJob).mockRejectedValueOnce(new Error('Offline.')));
  await vi.waitUntil(() => pars.remaining === 0, { timeout: 60_000 });
  addPack(store, pack);
  await checkPacks(store, runJob);
  expect([pars.of(pack.levels[0]), standingIn(store, pack).next.number]).toEqual(['unsolvable', 2]);
  win(store, pack.levels[1]);
  expect(nextLevel(store, pack, 2)).toBeUndefined();
  expect(endingOf(store, pack).heading).toBe('You finished Halls!');
});

test('Continue agrees with Next', () => {
  const store = new ProgressStore(memoryStorage());
  const pack = corridors(1, 2, 3);
  expect(whatNext(store)).toEqual(campaign('mario')[0]);
  addPack(store, pack);
  win(store, pack.levels[1]);
  win(store, pack.levels[0]);
  expect([whatNext(store), nextLevel(store, pack, 1)]).toEqual([pack.levels[2], pack.levels[2]]);
});

test('the library keeps a pack until it is removed, and a new edition keeps unchanged results', () => {
  const storage = memoryStorage();
  const store = new ProgressStore(storage);
  const [first, second] = [corridors(1, 2), corridors(3, 1)];
  for (const pack of [first, first, second]) addPack(store, pack);
  first.levels.forEach((level) => win(store, level));
  const later = new ProgressStore(storage);
  const wholePacks = (each) => addedPacks(each).map(({ id }) => addedPack(each, id));
  expect(wholePacks(later)).toEqual([second, first]);
  removePack(later, first.id);
  expect(wholePacks(new ProgressStore(storage))).toEqual([second]);
  expect([standingIn(later, second).won, allResults(later).length]).toEqual([1, 2]);
});
