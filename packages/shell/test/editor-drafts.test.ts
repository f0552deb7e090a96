import { InputError } from '@tileturn/core';
import { mutationsOf } from '@tileturn/core/testing/tools';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { exportBackup, importBackup } from '../src/backup/index.ts';
import { Drafts } from '../src/editor/index.ts';
import { gameById } from '../src/index.ts';
import { describeCopy } from '../src/store/index.ts';
import { draftsIn } from './editor-support.ts';
import { memoryStorage } from './memory-storage.ts';
import { imported, newStore, refuse, sample, startBeside } from './progress-support.ts';

const draft = (text) => ({ game: 'mario', title: 'Mine', files: [text] });
const texts = (drafts) =>
  drafts
    .list()
    .drafts.map(({ files }) => files[0])
    .sort();

test('any text comes back as it was saved', () => {
  const text = fc.string({ unit: 'binary' });
  const property = fc.property(text, text, (title, level) => {
    const [storage, mine] = [memoryStorage(), { ...draft(level), title }];
    const { id } = draftsIn(storage).start(mine);
    expect(draftsIn(storage).open(id)).toMatchObject(mine);
  });
  fc.assert(property, { seed: 1 });
});

test('a mutated draft is refused, or opens in its editor', async () => {
  const editor = await gameById('prison').editor();
  const outcomes = new Set();
  const property = fc.property(mutationsOf(sample('draft-1.json'), '"{}[],:\\n019 #P'), (text) => {
    try {
      const { files } = new Drafts(startBeside({ 'draft-abc': text })).open('abc');
      outcomes.add(typeof editor.parse(files).canvas);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      outcomes.add('refused');
    }
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
  expect(outcomes).toEqual(new Set(['object', 'refused']));
});

test('opening a level again makes no copy, and never replaces an edited one', () => {
  const storage = memoryStorage();
  const first = draftsIn(storage).start(draft('a'));
  const drafts = draftsIn(storage);
  const again = drafts.start(draft('a'));
  expect(again.id).toBe(first.id);
  drafts.save(again, draft('b'));
  drafts.start(draft('a'));
  expect(texts(drafts)).toEqual(['a', 'b']);
});

test('two tabs on one draft both keep their work', () => {
  const storage = memoryStorage();
  const [one, other] = [draftsIn(storage), draftsIn(storage)];
  const mine = one.start(draft('a'));
  expect(other.save(other.open(mine.id), draft('theirs')).id).toBe(mine.id);
  other.flush();
  one.list();
  const forked = one.save(mine, draft('mine'));
  expect(one.warningFor(forked.id)).toMatch(/another tab/);
  expect(one.save(forked, draft('mine too')).id).toBe(forked.id);
  expect(texts(one)).toEqual(['mine too', 'theirs']);
  expect(describeCopy(one.open(forked.id))).toBe('Copy from another tab');
});

test('so do two tabs that save at the same moment', () => {
  const storage = memoryStorage();
  const [one, other] = [draftsIn(storage), draftsIn(storage)];
  const mine = one.start(draft('a'));
  other.save(other.open(mine.id), draft('theirs'));
  one.save(mine, draft('mine'));
  [one, other].forEach((drafts) => drafts.flush());
  const later = draftsIn(storage);
  const opened = later.list().drafts.map(({ id }) => later.open(id).files[0]);
  expect(opened.sort()).toEqual(['mine', 'theirs']);
});

test.each(['{"format":"tileturn-dr', '{"format":"tileturn-draft","version":2}'])(
  '%s is reported, and goes through backups as it is',
  async (text) => {
    const backup = await exportBackup(startBeside({ 'draft-abc': text }));
    const drafts = new Drafts(await imported(backup));
    expect(() => drafts.open('abc')).toThrow(/damaged, or .* newer/);
    drafts.start(draft('b'));
    expect(drafts.list()).toMatchObject({ drafts: [{ files: ['b'] }], unreadable: 1 });
    expect(backup).toContain(JSON.stringify(text));
  },
);

test('a full storage is reported, and takes the draft once it has room', () => {
  const storage = memoryStorage();
  const drafts = draftsIn(storage);
  const mine = drafts.start(draft('a'));
  const save = vi.spyOn(storage, 'save').mockImplementation(refuse);
  drafts.save(mine, draft('b'));
  drafts.flush();
  expect(drafts.warningFor(mine.id)).toMatch(/not being saved/);
  expect([texts(drafts), drafts.unsaved, texts(draftsIn(storage))]).toEqual([
    ['b'],
    [mine.id],
    ['a'],
  ]);
  save.mockRestore();
  drafts.flush();
  expect(drafts.warningFor(mine.id)).toBeUndefined();
  expect([texts(draftsIn(storage)), drafts.unsaved]).toEqual([['b'], []]);
});

test('with a blocked storage, drafts last as long as the app', () => {
  const drafts = draftsIn({ list: refuse, read: refuse, save: refuse });
  const first = drafts.start(draft('a'));
  drafts.start(draft('b'));
  expect(drafts.warningFor(first.id)).toMatch(/not being saved/);
  expect(texts(drafts)).toEqual(['a', 'b']);
  drafts.delete(first.id);
  expect(texts(drafts)).toEqual(['b']);
});

test('a deleted draft can be restored on a later day, until it is purged', () => {
  const storage = memoryStorage();
  const { id } = draftsIn(storage).start(draft('a'));
  draftsIn(storage).delete(id);
  const drafts = draftsIn(storage);
  expect(drafts.list()).toMatchObject({ drafts: [], deleted: [{ id }] });
  drafts.restore(id);
  drafts.purge([id]);
  expect(texts(drafts)).toEqual(['a']);
  drafts.delete(id);
  drafts.purge([id]);
  expect(storage.texts.size).toBe(0);
});

test('a draft that another tab deletes comes back with its next change', () => {
  const storage = memoryStorage();
  const drafts = draftsIn(storage);
  const mine = drafts.start(draft('a'));
  draftsIn(storage).delete(mine.id);
  drafts.save(mine, draft('b'));
  expect(texts(drafts)).toEqual(['b']);
});

test('an import replaces no draft, however often it is made, and restores a deleted one', async () => {
  const here = newStore();
  const mine = new Drafts(here);
  const { id } = mine.start(draft('a'));
  const there = await imported(await exportBackup(here));
  const theirs = new Drafts(there);
  theirs.save(theirs.open(id), draft('theirs'));
  mine.save(mine.open(id), draft('mine'));

  const backup = await exportBackup(there);
  expect(await importBackup(here, backup)).toMatch(/^Merged 1 draft\./);
  expect(await importBackup(here, backup)).toBe('Nothing in it was new.');
  expect([mine.open(id).files, texts(mine)]).toEqual([['mine'], ['mine', 'theirs']]);
  theirs.delete(id);
  expect([await importBackup(there, backup), texts(theirs)]).toEqual([
    'Merged 1 draft.',
    ['theirs'],
  ]);
});

test('a very long undo history keeps its latest steps', () => {
  const drafts = draftsIn(memoryStorage());
  const mine = drafts.start(draft('a'));
  const past = Array.from({ length: 100 }, (_, step) => [[0, step, '', '#'.repeat(50_000)]]);
  drafts.saveHistory(mine, { past, future: [] });
  expect(drafts.historyOf(mine).past).toEqual(past.slice(-25));
});

test('an imported draft is tied to no file', async () => {
  const here = newStore();
  const source = { paths: ['level.txt'], stamp: 'abc' };
  const { id } = new Drafts(here).start({ ...draft('a'), source });
  const there = await imported(await exportBackup(here));
  expect([here, there].map((store) => new Drafts(store).open(id).source)).toEqual([
    source,
    undefined,
  ]);
});
