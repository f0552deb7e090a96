import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  describeUnproved,
  embedCode,
  HopelessError,
  looksLikeExport,
  provePack,
  readExport,
  readExportData,
  storageNameOf,
  writeExport,
} from '../src/export/index.ts';
import { runJob } from '../src/jobs/index.ts';
import { makePack } from '../src/packs/index.ts';

const TEMPLATE = '<!doctype html><head><!--game--></head><script>play()</script>';
const SAMPLE = readFileSync(new URL('samples/game-1.html', import.meta.url), 'utf8');

const WALK = { game: 'mario', title: 'Walk', files: ['$*  I\n#####'] };
const WALLED = { game: 'prison', title: 'Walled in', files: ['P#E', ''] };
const TYPO = { game: 'mario', title: 'Typo', files: [' ?I\n###'] };

const packOf = (...levels) => makePack({ title: 'Week 1', author: 'Ada', levels });
const pageOf = (pack, solutions = true) => writeExport(TEMPLATE, { pack, solutions });
const dataOf = (page) => /id="tileturn-game">(.*?)<\/script>/.exec(page)[1];

describe('an exported game', () => {
  test('of version 1 opens, as a pack and as a game', () => {
    const { title, author, levels } = readExport(SAMPLE, 'sample.html');
    expect([title, author]).toEqual(['Tea </script> & <!-- cake', 'Ada']);
    expect(levels).toMatchObject([
      { game: 'mario', title: 'Walk', lesson: 'Look <behind> you.', files: ['$*  I\n#####\n'] },
      { game: 'prison', title: 'Yard', files: ['P  E\n    \n    \n', '2 1 1 R L\n'] },
    ]);
    const { pack, solutions } = readExportData(dataOf(SAMPLE));
    expect(solutions).toBe(false);
    expect(pack.levels[0].par).toEqual({ shortest: 3, perfect: 5, coins: 1 });
  });

  test('keeps any title and lesson as text', () => {
    const pieces = ['</script>', '</TITLE>', '<!--', '<!--game-->', '"', '&amp;', '$&', "$'", 'é'];
    const text = fc.array(fc.constantFrom(...pieces), { minLength: 1 }).map((all) => all.join(''));
    const tagsOf = (page) => page.match(/<[/!]?\w*/g);
    const metasOf = (page) => page.match(/<meta \w+="[^"]*" content="[^"]*" \/>/g).length;
    fc.assert(
      fc.property(text, text, text, (title, author, lesson) => {
        const pack = makePack({ title, author, levels: [{ ...WALK, title, lesson }] });
        const page = pageOf(pack);
        expect(tagsOf(page)).toEqual(tagsOf(pageOf(packOf(WALK))));
        expect(metasOf(page)).toBe(3);
        expect(readExport(page, 'game.html')).toEqual(pack);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('gives its pars only to itself, and none to a level that was edited by hand', async () => {
    const page = pageOf(await provePack(packOf(WALK), runJob));
    expect(readExportData(dataOf(page)).pack.levels[0].par.perfect).toBe(5);
    expect(readExport(page, 'game.html').levels[0].par).toBeUndefined();
    const edited = page.replace('$*  I', () => '$* I');
    expect(readExportData(dataOf(edited)).pack.levels[0].par).toBeUndefined();
  });

  test('opens after a host has minified it', () => {
    const page = SAMPLE.replace(/type="[^"]*" id="tileturn-game"/, 'id=tileturn-game type=json');
    expect(readExport(page, 'game.html')).toEqual(readExport(SAMPLE, 'game.html'));
    expect(looksLikeExport('<script id="other">tileturn-game</script>')).toBe(false);
  });

  test.each([
    ['cut short', SAMPLE.slice(0, SAMPLE.indexOf('Yard')), /^game.html: .*damaged/],
    ['newer', SAMPLE.replace('"version":1', '"version":2'), /^game.html: .*newer Tileturn/],
    ['without its pack', SAMPLE.replace('"pack":', '"peck":'), /^game.html: .*damaged/],
  ])('that is %s is refused', (_, page, message) => {
    expect(() => readExport(page, 'game.html')).toThrow(message);
  });

  test('is not written if it would be too large to open', () => {
    const game = { pack: packOf(WALK), solutions: true };
    expect(() => writeExport(TEMPLATE.padEnd(4 * 2 ** 20), game)).toThrow('4 MiB');
  });

  test('shares its progress with its later editions, and with no other game', () => {
    const game = { pack: packOf(WALK), solutions: true };
    expect(storageNameOf({ ...game, pack: packOf(WALK, WALLED) })).toBe(storageNameOf(game));
    const others = [{ title: 'Week 2' }, { author: 'Bo' }].map((change) => ({
      ...game,
      pack: { ...game.pack, ...change },
    }));
    expect(new Set([game, { ...game, solutions: false }, ...others].map(storageNameOf)).size).toBe(
      4,
    );
  });
});

describe('proving a pack', () => {
  test('names every level that is broken or hopeless', async () => {
    await expect(provePack(packOf(WALK, TYPO, WALLED), runJob)).rejects.toThrow(
      /Level 2, Typo, is broken[^]*unknown tile[^]*Level 3, Walled in, cannot be won/,
    );
    await expect(provePack(packOf(WALK, WALLED), runJob)).rejects.toThrow(HopelessError);
  });

  test('lets a level pass on which the solver gives up, and says so', async () => {
    const pack = await provePack(packOf(WALK), async () => ({ result: 'gave-up' }));
    expect(describeUnproved(pack)).toEqual([expect.stringMatching(/Level 1, Walk.*gave up/)]);
    expect(readExportData(dataOf(pageOf(pack))).pack.levels[0].par).toBeUndefined();
  });
});

test('embed code frames the link, and keeps its title as text', () => {
  expect(embedCode('https://example.org/open/#1.a.b', '"><b>')).toMatch(
    /^<iframe src="https:\/\/example.org\/open\/\?embed#1.a.b" title="&#34;&#62;&#60;b&#62;" [^<>]*><\/iframe>$/,
  );
});
