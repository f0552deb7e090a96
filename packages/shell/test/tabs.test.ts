import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { exportBackup, importBackup } from '../src/backup/index.ts';
import { ProgressStore } from '../src/progress/index.ts';
import { corridor } from './progress-support.ts';
import { neverRun } from './puzzles.ts';
import { memoryStorage } from './support.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const LEVELS = [corridor(4), corridor(30)];
const DEEDS =
  'r r r r l a undo branch branch restart save save save save open open delete import reload kill fail mend clock';

/** A line is a level's key and then moves, so that a longer line starts with the shorter. */
const linesOf = (key, { attempts }) => attempts.map(({ moves }) => key + moves);
const holds = (lines, line) => lines.some((each) => each.startsWith(line));
const beingDeletedOn = ({ tabs }) => [...tabs].flatMap(({ deleting }) => deleting);

/** The lines that a player who comes to this storage can get back to. */
function listedIn(storage) {
  const store = new ProgressStore(storage);
  const won = store.find('game').filter(({ won }) => won);
  const games = [...store.unfinished().map(({ saved }) => saved), ...won];
  return games.flatMap((game) => linesOf(game.key, game));
}

/**
 * A tab whose writes are answered later, in order, as IndexedDB's are. `played` are the lines that
 * it has not yet said are saved, and `machine.owed` those that must never be lost.
 */
class Tab {
  failing = false;
  /** Lines that it has deleted or played over, and that the storage may still hold. */
  deleting = [];
  #writes = [];
  #played = [];
  /** Lines that were deleted under it. Only a move beyond them need bring them back. */
  #deleted = [];

  constructor(machine, level, { journal = [], bookmark } = {}) {
    this.machine = machine;
    const { storage } = machine;
    const save = (...change) =>
      new Promise((resolve, reject) =>
        this.#writes.push(() =>
          this.failing ? reject(new Error('Full.')) : resolve(storage.save(...change)),
        ),
      );
    this.store = Object.assign(new ProgressStore({ ...storage, save }), { resumeAt: bookmark });
    this.store.replay(journal);
    this.open(level);
    machine.tabs.add(this);
  }

  open(level) {
    this.play?.close();
    this.play = this.store.open(level, neverRun);
    this.#deleted = beingDeletedOn(this.machine);
  }

  get lines() {
    return linesOf(this.play.puzzle.key, this.play.save());
  }

  /** A new move drops those that were undone, which is the player's choice: for this tab alone. */
  move(move) {
    const before = this.lines;
    this.play.move(move);
    if (`${this.lines}` === `${before}`) return;
    const dropped = (line) => holds(before, line) && !holds(this.lines, line);
    this.#played = [
      ...this.#played.filter((line) => !dropped(line)),
      this.play.puzzle.key + this.play.moves,
    ];
    this.deleting.push(...before.filter(dropped));
    const isOthers = ({ tab, play }) =>
      tab !== this && tab.play === play && this.machine.tabs.has(tab);
    this.machine.owed = this.machine.owed.filter((it) => !dropped(it.line) || isOthers(it));
  }

  branch(turn) {
    this.play.seek(turn);
    this.move('a');
  }

  async finish(work) {
    let done = false;
    const finished = work.finally(() => (done = true));
    finished.catch(() => {});
    while (!done) await this.#writes.shift()?.();
    return finished;
  }

  async save() {
    await this.finish(this.store.settle());
    if (!(await this.finish(this.store.settle()))) return;
    const { play } = this;
    this.deleting = [];
    const lines = this.#played.splice(0).filter((line) => !holds(this.#deleted, line));
    this.machine.owed.push(...lines.map((line) => ({ line, tab: this, play })));
  }

  forget(lines) {
    this.#played = this.#played.filter((line) => !holds(lines, line));
    this.#deleted.push(...lines.filter((line) => holds(this.lines, line)));
  }

  /** What was played before a reload comes through the journal. */
  inherit(before) {
    this.#played = before.#played;
    this.deleting = before.deleting;
    this.#deleted.push(...before.#deleted);
  }

  /** Writes that are under way may or may not be made. */
  end(made) {
    for (const write of this.#writes.slice(0, made)) write();
    this.machine.tabs.delete(this);
  }
}

test('no line of moves is lost, unless it is deleted, or undone and played over', async () => {
  const action = fc.tuple(fc.nat(4), fc.constantFrom(...DEEDS.split(' ')), fc.nat(3));
  let checked = 0;
  const property = fc.asyncProperty(
    fc.array(action, { minLength: 40, maxLength: 120, size: 'max' }),
    async (actions) => {
      vi.clearAllTimers();
      const machines = [0, 1].map(() => ({ storage: memoryStorage(), tabs: new Set(), owed: [] }));
      const tabs = [0, 0, 0, 1, 1].map((machine) => new Tab(machines[machine], LEVELS[0]));

      for (const [index, deed, detail] of actions) {
        vi.setSystemTime(Date.now() + 100);
        const tab = tabs[index];
        const { store, machine } = tab;
        const level = LEVELS[detail % 2];
        if (deed.length === 1) for (let times = 0; times <= detail; times++) tab.move(deed);
        else if (deed === 'undo' || deed === 'restart') tab.play.handle(deed);
        else if (deed === 'branch') tab.branch(detail);
        else if (deed === 'fail' || deed === 'mend') tab.failing = deed === 'fail';
        else if (deed === 'clock') vi.setSystemTime(Date.now() + (detail - 2) * 3_600_000);
        else if (deed === 'save') await tab.save();
        else if (deed === 'open') {
          await tab.save();
          tab.open(level);
        } else if (deed === 'delete') {
          await tab.save();
          store.refresh();
          const game = store.unfinished()[detail];
          if (!game) continue;
          const lines = linesOf(game.key, game.saved);
          for (const each of machine.tabs) each.forget(lines);
          machine.owed = machine.owed.filter(({ line }) => !holds(lines, line));
          tab.deleting.push(...lines);
          store.discard(game);
        } else if (deed === 'import') {
          const other = machines.find((each) => each !== machine);
          const backup = await exportBackup(new ProgressStore(other.storage));
          const going = beingDeletedOn(machine);
          const owe = () =>
            machine.owed.push(...other.owed.filter(({ line }) => !holds(going, line)));
          await tab
            .finish(importBackup(store, backup))
            .then(owe, () => expect(tab.failing).toBe(true));
        } else {
          if (deed === 'reload') store.leave();
          const left =
            deed === 'reload' ? { journal: store.journal, bookmark: store.bookmark } : {};
          tab.end(detail);
          tabs[index] = new Tab(machine, deed === 'reload' ? tab.play.puzzle : level, left);
          if (deed === 'reload') tabs[index].inherit(tab);
        }
      }

      for (const tab of tabs) {
        tab.failing = false;
        await tab.save();
      }
      for (const { storage, owed } of machines) {
        const listed = listedIn(storage);
        const lines = owed.map(({ line }) => line);
        expect(lines.filter((line) => !holds(listed, line))).toEqual([]);
        checked += lines.length;
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(checked).toBeGreaterThan(3000);
});
