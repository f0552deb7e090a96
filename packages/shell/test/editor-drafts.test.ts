import { readFileSync } from 'node:fs';
import { InputError } from '@tileturn/core';
import { mutationsOf } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameById } from '../src/index.ts';
import { Drafts, readDraft, writeDraft } from '../src/editor/index.ts';
import { memoryStorages } from './editor-support.ts';

const SAMPLE = readFileSync(new URL('samples/draft-1.json', import.meta.url), 'utf8');
const BLOCKED = { ids: refuse, read: refuse, write: refuse, remove: refuse };
const draft = (text) => ({ game: 'mario', title: 'Mine', files: [text] });
const texts = (drafts) =>
  drafts
    .list()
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
  const storage = memoryStorages();
  const first = new Drafts(storage).start(draft('a'));
  const drafts = new Drafts(storage);
  const again = drafts.start(draft('a'));
  expect(again.id).toBe(first.id);
  drafts.save(again, draft('b'));
  drafts.start(draft('a'));
  expect(texts(drafts)).toEqual(['a', 'b']);
});

test('two tabs on one draft both keep their work', () => {
  const storage = memoryStorages();
  const [one, other] = [new Drafts(storage), new Drafts(storage)];
  const mine = one.start(draft('a'));
  expect(other.save(other.open(mine.id), draft('theirs')).id).toBe(mine.id);
  one.list();
  const forked = one.save(mine, draft('mine'));
  expect(one.warningFor(forked.id)).toMatch(/another tab/);
  expect(one.save(forked, draft('mine too')).id).toBe(forked.id);
  expect(texts(one)).toEqual(['mine too', 'theirs']);
});

test.each([
  ['{"format":"tileturn-dr', /damaged/],
  ['{"format":"tileturn-draft","version":2}', /newer/],
])('%s is reported and left alone', (text, message) => {
  const storage = memoryStorages();
  const drafts = new Drafts(storage);
  const mine = drafts.start(draft('a'));
  storage.drafts.write(mine.id, text);
  expect(() => drafts.open(mine.id)).toThrow(message);
  drafts.save(mine, draft('b'));
  expect(storage.drafts.read(mine.id)).toBe(text);
  expect(drafts.list()).toMatchObject({ drafts: [{ files: ['b'] }], unreadable: 1 });
});

test('a full storage is reported, and takes the draft once it has room', () => {
  const storage = memoryStorages();
  const drafts = new Drafts(storage);
  const { write } = storage.drafts;
  const mine = drafts.start(draft('a'));
  storage.drafts.write = refuse;
  drafts.save(mine, draft('b'));
  expect(drafts.warningFor(mine.id)).toMatch(/not being saved/);
  expect([texts(drafts), drafts.unsaved]).toEqual([['b'], [mine.id]]);
  storage.drafts.write = write;
  drafts.save(drafts.open(mine.id), draft('c'));
  expect(drafts.warningFor(mine.id)).toBeUndefined();
  expect([texts(new Drafts(storage)), drafts.unsaved]).toEqual([['c'], []]);
});

test('with a blocked storage, drafts last as long as the app', () => {
  const drafts = new Drafts({ drafts: BLOCKED, deleted: BLOCKED, histories: BLOCKED });
  const first = drafts.start(draft('a'));
  drafts.start(draft('b'));
  expect(drafts.warningFor(first.id)).toMatch(/not being saved/);
  expect(texts(drafts)).toEqual(['a', 'b']);
  drafts.delete(first.id);
  expect(texts(drafts)).toEqual(['b']);
});

test('a deleted draft can be restored on a later day, until it is purged', () => {
  const storage = memoryStorages();
  const { id } = new Drafts(storage).start(draft('a'));
  new Drafts(storage).delete(id);
  const drafts = new Drafts(storage);
  expect(drafts.list()).toMatchObject({ drafts: [], deleted: [{ id }] });
  drafts.restore(id);
  drafts.purge([id]);
  expect(texts(drafts)).toEqual(['a']);
  drafts.delete(id);
  drafts.purge([id]);
  expect([storage.drafts.ids(), storage.deleted.ids()]).toEqual([[], []]);
});

test('a draft that another tab deletes comes back with its next change', () => {
  const storage = memoryStorages();
  const drafts = new Drafts(storage);
  const mine = drafts.start(draft('a'));
  new Drafts(storage).delete(mine.id);
  drafts.save(mine, draft('b'));
  expect(texts(drafts)).toEqual(['b']);
});

test('merging is a union that replaces nothing, however often it is done', () => {
  const [here, there] = [memoryStorages(), memoryStorages()];
  const [mine, theirs] = [new Drafts(here), new Drafts(there)];
  const { id } = mine.start(draft('a'));
  expect(theirs.merge(mine.export())).toBe(1);
  theirs.save(theirs.open(id), draft('theirs'));
  mine.save(mine.open(id), draft('mine'));
  there.drafts.write('newer', '{"format":"tileturn-draft","version":2}');

  const backup = JSON.parse(JSON.stringify(theirs.export()));
  expect([mine.merge(backup), mine.merge(backup)]).toEqual([2, 0]);
  expect(mine.open(id).files).toEqual(['mine']);
  expect([texts(mine), mine.list().unreadable]).toEqual([['mine', 'theirs'], 1]);
});

test('a merge that cannot be kept, or is no export, says so', () => {
  const drafts = new Drafts({ ...memoryStorages(), drafts: BLOCKED });
  expect(() => drafts.merge({ abc: SAMPLE })).toThrow('storage is blocked or full');
  expect(() => drafts.merge({ abc: 1 })).toThrow('damaged');
});

test('a version 1 undo history opens, and a long one keeps its latest steps', () => {
  const storage = memoryStorages();
  const drafts = new Drafts(storage);
  storage.drafts.write('abc', SAMPLE);
  storage.histories.write(
    'abc',
    readFileSync(new URL('samples/undo-1.json', import.meta.url), 'utf8'),
  );
  const yard = drafts.open('abc');
  expect(drafts.historyOf(yard)).toMatchObject({
    past: [[[0, 11, ' ', '?']]],
    future: [[[1, 4, '1', '2']]],
  });

  const { write } = storage.histories;
  storage.histories.write = (id, text) => (text.length > 600 ? refuse() : write(id, text));
  const past = Array.from({ length: 100 }, (_, step) => [[0, step, ' ', '#']]);
  drafts.saveHistory(yard, { past, future: [] });
  expect(drafts.historyOf(yard).past).toEqual(past.slice(-25));
});

function refuse() {
  throw new Error('Refused');
}
