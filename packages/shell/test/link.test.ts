import { readFileSync } from 'node:fs';
import { InputError } from '@tileturn/core';
import { conformance, readConformance } from '@tileturn/core/testing';
import { mutationsOf } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameById, makePuzzle } from '../src/index.ts';
import { findLinks, makeLink, readLink } from '../src/links/index.ts';
import { COIN_BEHIND, prison } from './puzzles.ts';

const VERSION_1 = readFileSync(new URL('samples/link-1.txt', import.meta.url), 'utf8').trim();
const HELD = { puzzle: prison('P   E\n     ', '1 3 1 L R'), moves: 'RL' };

test('a version 1 link opens whole', async () => expect(await readLink(VERSION_1)).toEqual(HELD));

test('any title and moves come back, and the title cannot steer a terminal', async () => {
  const moves = fc.string({ unit: fc.constantFrom(...'rlan') });
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary', minLength: 1 }), moves, async (title, moves) => {
      const shared = await readLink(await makeLink({ puzzle: { ...COIN_BEHIND, title }, moves }));
      expect(shared).toEqual({
        puzzle: makePuzzle(gameById('mario'), COIN_BEHIND.files, title),
        moves,
      });
      expect(shared.puzzle.title).not.toMatch(/\p{Cc}/u);
    }),
    { seed: 1 },
  );
});

test('a link points into the given site', async () => {
  expect(await makeLink(HELD)).toMatch(/^http:\/\/localhost:4173\/open\/#1\.[\w-]+\.\w+$/);
  expect(await makeLink(HELD, 'https://example.org/games?x#y')).toMatch(
    /^https:\/\/example.org\/games\/open\/#1\./,
  );
  await expect(makeLink(HELD, 'javascript:1')).rejects.toThrow('http');
});

test.each([
  ['wrapped by mail', (link) => link.replace(/.{40}/g, '$&\r\n ')],
  ['quoted in a reply', (link) => link.replace(/.{40}/g, '$&\n> ')],
  ['wrapped, then pasted into an address bar', (link) => link.replace(/.{40}/g, '$&%20')],
  ['at the end of a sentence', (link) => `${link}.`],
  ['in brackets', (link) => `(${link}), and more`],
])('a link still opens when %s', async (_, vary) => {
  expect(await readLink(vary(VERSION_1))).toEqual(HELD);
});

test('every cut and mutation is refused with a message', async () => {
  const fragment = VERSION_1.split('#')[1];
  for (let end = 0; end < fragment.length; end++) {
    await expect(readLink(`#${fragment.slice(0, end)}`)).rejects.toThrow('cut short');
  }
  await fc.assert(
    fc.asyncProperty(mutationsOf(fragment, 'Aa01._-'), async (mutated) => {
      fc.pre(!mutated.replace(/[\s>]/g, '').includes(fragment));
      await expect(readLink(`#${mutated}`)).rejects.toBeInstanceOf(InputError);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('newer, oversized and unsound links each say what is wrong', async () => {
  const holding = async (change) =>
    readLink(await makeLink({ moves: '', puzzle: { ...COIN_BEHIND, ...change } }));
  await expect(readLink(VERSION_1.replace('#1', '#2'))).rejects.toThrow('newer');
  await expect(holding({ files: [' '.repeat(5 * 2 ** 20)] })).rejects.toThrow('4 MiB');
  await expect(holding({ files: [' '.repeat(40 * 2 ** 20)] })).rejects.toThrow('4 MiB');
  await expect(holding({ files: [' x\n##'] })).rejects.toThrow('unknown tile');
  await expect(holding({ game: 'chess' })).rejects.toThrow('no game "chess"');
});

test.skipIf(!conformance).each([
  ['mario', ['mario/levels/level1.txt'], 'r'.repeat(37)],
  ['prison', ['prison/map.txt', 'prison/guards.txt'], 'UUUULRRRRRRRRURUUUURRRR'],
])('the classic %s level and a solution take under 400 characters', async (game, paths, moves) => {
  const puzzle = makePuzzle(
    gameById(game),
    paths.map(readConformance),
    'The first level of the course',
  );
  expect((await makeLink({ puzzle, moves })).length).toBeLessThan(400);
});

test('a link is found in a mail, wherever its line is broken', async () => {
  for (let at = 1; at < VERSION_1.length; at++) {
    const mail = `For exercise #1.\r\nUnfortunately late:\r\n> ${VERSION_1.slice(0, at)}\r\n> ${VERSION_1.slice(at)}\r\nBye`;
    expect(await Promise.all(findLinks(mail).map(readLink))).toEqual([HELD]);
  }
});
