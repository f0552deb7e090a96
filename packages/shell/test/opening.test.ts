import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gameById } from '../src/index.ts';
import { draftOf, groupLevels, joinParts, puzzleOf, splitParts } from '../src/files/index.ts';
import { contentsOfFile, contentsOfFolder, packIn } from '../src/opening/index.ts';
import {
  folderOf,
  levelsInSet,
  packAsFiles,
  packFromFolder,
  readPack,
} from '../src/packs/index.ts';
import { COIN_BEHIND, prison } from './puzzles.ts';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const folder = (files) => folderOf('top', new Map(Object.entries(files)));
const [LEVEL] = COIN_BEHIND.files;
const [MAP, GUARDS] = ['#######\n#P    #\n#    E#\n#######\n', '1 4 1 L R\n2 1 1\n'];
const SET = sample('level-set-1.jsonl');

test.each([
  ['level', 'a.txt', LEVEL],
  ['level', 'a.txt', `${MAP}\n${GUARDS}`],
  ['link', 'a.txt', `Try this:\n${sample('link-1.txt')}`],
  ['link', 'mail.html', `<html><a href="${sample('link-1.txt').trim()}">here</a>`],
  ['page', 'index.html', '<!doctype html><a href="/open/">Open</a>'],
  ['pack-file', 'a.txt', sample('pack-1.json')],
  ['pack-file', 'a.jsonl', JSON.stringify(JSON.parse(sample('pack-1.json')))],
  ['manifest', 'week\\Manifest.JSON', '[]'],
  ['backup', 'a.json', sample('progress-1.json')],
  ['backup', 'a.json', sample('progress-2.json')],
  ['level-set', 'a.txt', SET],
  ['level-set', 'a.jsonl', `oops\n${SET}`],
  ['answers', 'a.jsonl', '{"id": 1, "moves": "R"}\n'],
])('a %s is known in %s', (kind, name, text) => {
  expect(contentsOfFile({ name, text }).kind).toBe(kind);
});

test.each([
  [{ text: 'PK\x03\x04\x14\0week/' }, 'a: this is a zip; unzip it'],
  [{ text: 'PK\x03\x04\x14\0week/', isCut: true }, 'unzip it'],
  [{ text: 'PK\x03\x04\x14\0[Content_Types].xml' }, 'save it as plain text'],
  [{ text: '\x1f\ufffd\x08' }, 'compressed'],
  [{ text: LEVEL, isCut: true }, '4 MiB a file'],
  [{ text: SET, isCut: true }, 'level set is over the limit'],
  [{ text: SET.repeat(2000) }, 'level set is over the limit of 2,000'],
  [{ text: sample('progress-2.json') }, 'progress --import'],
])('what cannot be opened says what to do: %#', (file, message) => {
  expect(() => packIn(contentsOfFile({ name: 'a', ...file }))).toThrow(message);
});

test('a set of version 1 opens whole, and a bad line costs only its own level', () => {
  const lines = SET.trim().split('\n');
  const pack = packIn(contentsOfFile({ name: 'sets/train.jsonl', text: SET }));
  expect(pack.title).toBe('train');
  expect(pack.levels.map(({ key }) => key)).toEqual(lines.map((line) => JSON.parse(line).id));

  const spoilt = [
    lines[0].slice(0, 50),
    '',
    `\ufeff${lines[0]}`,
    '{"version":2}',
    '{"game":"mario"}',
  ];
  expect([...levelsInSet(spoilt, 's')].map(({ problem }) => problem)).toEqual([
    's:1: each line must be one whole JSON object, in { }',
    undefined,
    expect.stringMatching(/^s:4: a newer/),
    's:5: "files" is missing',
  ]);
});

const oneFile = (text) => groupLevels([{ name: 'yard.txt', text }]).levels[0];

test.each([
  ['as it is printed', `${MAP}\n${GUARDS}`],
  ['with CRLF and no last line end', `${MAP}\n${GUARDS.trim()}`.replaceAll('\n', '\r\n')],
  ['with more empty lines', `${MAP}\n\n\n${GUARDS.replace('\n', '\n\n')}\n`],
  ['with spaces on the empty line', `${MAP}  \n${GUARDS}`],
  ['with no empty line', MAP + GUARDS],
])('a prison in one file is the same level %s', (_, text) => {
  expect(puzzleOf(oneFile(text)).key).toBe(prison(MAP, GUARDS).key);
  expect(draftOf(oneFile(text)).files[0]).toBe(MAP);
});

test.each([
  [MAP, GUARDS],
  [MAP, ''],
  ['   \nP E\n\n  #\n   \n', '0 1 1\n'],
  ['P E\n', '0 1 1\n'.repeat(9)],
])('joining and splitting a prison changes nothing: %#', (...files) => {
  const game = gameById('prison');
  const text = joinParts(game, files);
  expect(splitParts(game, text)).toEqual(files);
  expect(draftOf(oneFile(text)).files).toEqual(files);
});

test('a one-file prison has its faults at their own lines, and a lone map is not one', () => {
  expect(() => puzzleOf(oneFile(`${MAP}\n1 4 1\n0 0 1\n`))).toThrow(/^yard.txt:7:1: .*on a wall/);
  expect(() => puzzleOf(oneFile(`${MAP}\nrow col range\n1 4 1`))).toThrow(
    /^yard.txt:6:1: .*header/,
  );
  expect(() => puzzleOf(oneFile(`${MAP}\n\n`))).toThrow('guards file is missing');
});

test('a one-file prison is a level of a folder, with a manifest or without', () => {
  const files = { 'a.txt': `${MAP}\n${GUARDS}`, 'b/map.txt': `${MAP}\nno guards`, 'c.txt': LEVEL };
  const keys = [prison(MAP, GUARDS).key, prison(MAP, '').key, COIN_BEHIND.key];
  const listed = [{ path: 'a.txt', game: 'prison' }, 'b/map.txt', 'c.txt'];
  for (const more of [{}, { 'manifest.json': JSON.stringify(listed) }])
    expect(packFromFolder(folder({ ...files, ...more })).levels.map(({ key }) => key)).toEqual(
      keys,
    );
});

const week = (at, manifest = 'manifest.json') => ({
  [at + manifest]: JSON.stringify({ title: 'Week', levels: ['z.txt', 'a.txt'] }),
  [`${at}a.txt`]: LEVEL,
  [`${at}spare.txt`]: LEVEL,
  [`${at}z.txt`]: LEVEL,
});
const outline = (files) => {
  const { title, levels } = packIn(contentsOfFolder(folder(files)));
  return [title, ...levels.map((level) => level.problem ?? level.title)];
};

test.each([
  week('', 'Manifest.json'),
  week('', 'manifest.json.txt'),
  { ...week('one/two/'), 'readme.txt': 'Hello', '__MACOSX/one/manifest.json': '\0' },
  { ...week('one/'), ...week('one/old/') },
])('a manifest counts wherever a download leaves it: %#', (files) => {
  expect(outline(files)).toEqual(['Week', 'z', 'a']);
});

test('each of several manifests orders its own folder, and a bad one is named', () => {
  const files = { ...week('1/'), '2.txt': LEVEL, '3/manifest.json': '{', ...week('10/') };
  const bad = expect.stringMatching(/^3\/manifest.json:1:2/);
  expect(outline(files)).toEqual(['top', 'z', 'a', '2', bad, 'z', 'a']);
});

test('a pack that is written as files opens as the same edition', () => {
  const pack = readPack(sample('pack-1.json'));
  expect(packFromFolder(folderOf('other', new Map(packAsFiles(pack))))).toEqual(pack);
});
