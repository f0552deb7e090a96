import { readFileSync } from 'node:fs';
import { InputError } from '@tileturn/core';
import { mutationsOf } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Drafts, readDraft, writeDraft } from '../src/editor/index.ts';
import { gameById } from '../src/index.ts';
import { memoryDrawer } from './editor-support.ts';

const SAMPLE = readFileSync(new URL('samples/draft-1.json', import.meta.url), 'utf8');
const draft = (text) => ({ game: 'mario', title: 'Mine', files: [text] });
const texts = (drafts) =>
  drafts
    .list('mario')
    .drafts.map(({ files }) => files[0])
    .sort();

test('a version 1 draft opens', () => {
  expect(readDraft(SAMPLE)).toEqual({
    game: 'prison',
    title: 'Yard, unfinished',
    files: ['######\n#P  ?#\n#   E#\n######\n', '1 3 1 D U\n'],
    savedAt: 1798934400000,
  });
});

test('any text comes back as it was saved', () => {
  const text = fc.string({ unit: 'binary' });
  const property = fc.property(text, text, (title, level) => {
    const saved = { ...draft(level), title, savedAt: 1 };
    expect(readDraft(writeDraft(saved))).toEqual(saved);
  });
  fc.assert(property, { seed: 1 });
});

test('a mutated draft is refused, or opens in its editor', async () => {
  const editor = await gameById('prison').editor();
  const outcomes = new Set();
  const property = fc.property(mutationsOf(SAMPLE, '"{}[],:\\n019 #P'), (text) => {
    try {
      outcomes.add(typeof editor.parse(readDraft(text).files).canvas);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      outcomes.add('refused');
    }
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
  expect(outcomes).toEqual(new Set(['object', 'refused']));
});

test('opening a level again makes no copy, and never replaces an edited one', () => {
  const storage = memoryDrawer();
  const first = new Drafts(storage).start(draft('a'));
  const drafts = new Drafts(storage);
  const again = drafts.start(draft('a'));
  expect(again.id).toBe(first.id);
  drafts.save(again, draft('b'));
  drafts.start(draft('a'));
  expect(texts(drafts)).toEqual(['a', 'b']);
});

test('two tabs on one draft both keep their work', () => {
  const storage = memoryDrawer();
  const [one, other] = [new Drafts(storage), new Drafts(storage)];
  const mine = one.start(draft('a'));
  expect(other.save(other.open(mine.id), draft('theirs')).id).toBe(mine.id);
  one.list('mario');
  const forked = one.save(mine, draft('mine'));
  expect(one.warningFor(forked.id)).toMatch(/another tab/);
  expect(one.save(forked, draft('mine too')).id).toBe(forked.id);
  expect(texts(one)).toEqual(['mine too', 'theirs']);
});

test.each([
  ['{"format":"tileturn-dr', /damaged/],
  ['{"format":"tileturn-draft","version":2}', /newer/],
])('%s is reported and left alone', (text, message) => {
  const storage = memoryDrawer();
  const drafts = new Drafts(storage);
  const mine = drafts.start(draft('a'));
  storage.write(mine.id, text);
  expect(() => drafts.open(mine.id)).toThrow(message);
  drafts.save(mine, draft('b'));
  expect(storage.read(mine.id)).toBe(text);
  expect(drafts.list('mario')).toMatchObject({ drafts: [{ files: ['b'] }], unreadable: 1 });
});

test('a full storage is reported, and takes the draft once it has room', () => {
  const storage = memoryDrawer();
  const drafts = new Drafts(storage);
  const { write } = storage;
  const mine = drafts.start(draft('a'));
  storage.write = refuse;
  drafts.save(mine, draft('b'));
  expect(drafts.warningFor(mine.id)).toMatch(/not being saved/);
  expect([texts(drafts), drafts.unsaved]).toEqual([['b'], [mine.id]]);
  storage.write = write;
  drafts.save(drafts.open(mine.id), draft('c'));
  expect(drafts.warningFor(mine.id)).toBeUndefined();
  expect([texts(new Drafts(storage)), drafts.unsaved]).toEqual([['c'], []]);
});

test('with a blocked storage, drafts last as long as the app', () => {
  const drafts = new Drafts({ ids: refuse, read: refuse, write: refuse, remove: refuse });
  const first = drafts.start(draft('a'));
  drafts.start(draft('b'));
  expect(drafts.warningFor(first.id)).toMatch(/not being saved/);
  expect(texts(drafts)).toEqual(['a', 'b']);
  drafts.remove(first.id);
  expect(texts(drafts)).toEqual(['b']);
});

function refuse() {
  throw new Error('Refused');
}
