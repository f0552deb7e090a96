import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../src/index.ts';
import { makeLink, readLink } from '../src/links/link.ts';
import {
  choose,
  draftsIn,
  edit,
  filesOf,
  neverAnswers,
  press,
  stroke,
  until,
} from './editor-support.ts';
import { memoryStorage } from './memory-storage.ts';

test('a stroke leaves no gaps, and is one step to undo and redo', async () => {
  const editing = await edit('mario', ['     \n#####\n']);
  stroke(editing, { x: 1, y: 0 }, { x: 9, y: 0 });
  expect(filesOf(editing)).toEqual([' ####\n#####\n']);
  press(editing, 'undo');
  expect(filesOf(editing)).toEqual(['     \n#####\n']);
  expect(editing.view).toMatchObject({ canUndo: false, canRedo: true });
  press(editing, 'redo');
  expect(filesOf(editing)).toEqual([' ####\n#####\n']);
});

test('keys move, paint, draw and erase', async () => {
  const editing = await edit('mario', ['     \n#####\n']);
  choose(editing, 'coin');
  press(editing, 'right paint right right');
  editing.handle('right', true);
  press(editing, 'down down erase');
  expect(filesOf(editing)).toEqual([' $ $$\n#### \n']);
});

test('a run of typing is one step, and a text with problems is no puzzle', async () => {
  const editing = await edit('mario', [' I\n##']);
  editing.type(0, ' I?\n##');
  editing.type(0, ' I??\n##');
  expect(editing.puzzle()).toBeUndefined();
  expect(editing.view).toMatchObject({
    verdict: { result: 'invalid' },
    notice: 'Fix the marked problems first.',
  });
  press(editing, 'undo');
  expect(editing.puzzle().files).toEqual([' I\n##\n']);
});

test('the cursor stays with the player when sky is added', async () => {
  const editing = await edit('mario', [' I\n##']);
  editing.resize({ width: 2, height: 100 });
  expect(editing.view.cursor).toEqual({ x: 0, y: 98 });
});

test('a refusal changes nothing and says why', async () => {
  const editing = await edit('mario');
  editing.resize({ width: 2000, height: 2000 });
  expect(editing.view.notice).toMatch('over the limit of 1,000,000 cells');
  expect(editing.view.canUndo).toBe(false);
});

describe('guards', () => {
  const MAP = 'P    \n     \n    E\n';

  test('are placed, dragged, recorded, reordered and removed', async () => {
    const editing = await edit('prison', [MAP, '']);
    choose(editing, 'guard');
    stroke(editing, { x: 1, y: 1 }, { x: 2, y: 1 });
    press(editing, 'record right up down erase left');
    expect(editing.view.turn).toBe(3);
    press(editing, 'done');
    stroke(editing, { x: 0, y: 2 });
    editing.changeActor({ range: 2 });
    expect(filesOf(editing)[1]).toBe('1 2 1 R U L\n2 0 2\n');
    editing.reorder(-1);
    expect(filesOf(editing)[1]).toBe('2 0 2\n1 2 1 R U L\n');
    editing.removeActor();
    expect(filesOf(editing)[1]).toBe('1 2 1 R U L\n');
  });

  test('are picked where time has brought them', async () => {
    const editing = await edit('prison', [MAP, '1 1 1 R L\n']);
    choose(editing, 'guard');
    press(editing, 'later');
    stroke(editing, { x: 2, y: 1 });
    expect(editing.view).toMatchObject({ selected: 0, canUndo: false });
  });

  test('are not erased in silence', async () => {
    const editing = await edit('prison', [MAP, '1 1 1 R L\n']);
    choose(editing, 'floor');
    stroke(editing, { x: 0, y: 1 }, { x: 4, y: 1 });
    expect(editing.view.notice).toMatch('Erased 1 guard');
  });
});

describe('the verdict', () => {
  test('follows the level, with par, route and lost coins', async () => {
    const editing = await edit('mario', ['$   \n    \n####\n']);
    await until(() => expect(editing.view.verdict.result).toBe('unsolvable'));
    choose(editing, 'goal');
    stroke(editing, { x: 2, y: 1 });
    expect(editing.view.verdict.result).toBe('checking');
    await until(() => expect(editing.view.verdict.busy).toBe(false));
    expect(editing.view.verdict.explanation).toMatchObject({
      best: { par: { shortest: 2 } },
      route: [0, 1, 2].map((x) => ({ x, y: 1 })),
      lostCoins: [{ x: 0, y: 0 }],
    });
  });

  test('shows progress, and when stopped is not known until it is checked again', async () => {
    const signals = [];
    const editing = await edit('mario', undefined, (job, signal, report) => {
      signals.push(signal);
      report({ states: 1, maxStates: 4 });
      return neverAnswers();
    });
    await until(() => expect(editing.view.verdict).toMatchObject({ busy: true, progress: 0.25 }));
    editing.stopSearches();
    expect([editing.view.verdict.result, signals[0].aborted]).toEqual(['stopped', true]);
    editing.check();
    await until(() => expect(signals).toHaveLength(2));
  });

  test('is never about an earlier text', async () => {
    const asked = [];
    const run = (job, signal) => new Promise((answer) => asked.push({ signal, answer }));
    const editing = await edit('mario', [' I\n##'], run);
    await until(() => expect(asked).toHaveLength(1));
    editing.type(0, '  I\n###');
    expect(asked[0].signal.aborted).toBe(true);
    asked[0].answer({ best: { result: 'unsolvable' } });
    await until(() => expect(asked).toHaveLength(2));
    expect(editing.view.verdict.result).toBe('checking');
  });

  test('says when the solver fails', async () => {
    const editing = await edit('mario', undefined, () => Promise.reject(new Error('No memory')));
    await until(() =>
      expect(editing.view.verdict).toMatchObject({ result: 'failed', failure: 'No memory' }),
    );
  });
});

test('an offer is previewed without a change, and is one step to undo once accepted', async () => {
  const files = ['\n\n     I\n######\n'];
  const editing = await edit('mario', files);
  editing.suggest('harder');
  await until(() => expect(editing.view.offers.busy).toBe(false));
  const [offer] = editing.view.offers.list;
  editing.preview(offer);
  expect(editing.view.offers.previewed).toBe(offer);
  stroke(editing, { x: 2, y: 0 }, { x: 3, y: 0 });
  expect([filesOf(editing), editing.view.offers.previewed]).toEqual([files, undefined]);
  editing.accept(offer);
  expect([filesOf(editing), editing.view.offers]).toEqual([offer.files, undefined]);
  press(editing, 'undo');
  expect(filesOf(editing)).toEqual(files);
});

test('a reload keeps the steps to redo, but not a history that another tab has outdated', async () => {
  const storage = memoryStorage();
  const editing = await edit('mario', ['  I\n###\n'], neverAnswers, storage);
  stroke(editing, { x: 1, y: 0 });
  press(editing, 'undo');
  editing.flush();
  const reloaded = await edit('mario', filesOf(editing), neverAnswers, storage);
  press(reloaded, 'redo');
  expect(filesOf(reloaded)).toEqual([' #I\n###\n']);

  reloaded.flush();
  const otherTab = draftsIn(storage);
  otherTab.save(otherTab.list().drafts[0], { title: 'Mine', files: ['theirs'] });
  otherTab.flush();
  expect((await edit('mario', ['theirs'], neverAnswers, storage)).view.canUndo).toBe(false);
});

test('a large draft is saved at the next pause, or on closing', async () => {
  const storage = memoryStorage();
  const editing = await edit('prison', undefined, neverAnswers, storage);
  const stored = () => draftsIn(storage).list().drafts[0].files;
  editing.resize({ width: 400, height: 400 });
  await until(() => expect(stored()[0]).toHaveLength(401 * 400));
  editing.press({ x: 2, y: 1 });
  editing.close();
  expect(stored()[0].slice(401, 405)).toBe('# # ');
});

test.each(GAMES.map(({ id }) => id))(
  'any %s edits survive text, link and editor, and can all be undone after a reload',
  async (game) => {
    const point = fc.record({ x: fc.nat(17), y: fc.nat(12) });
    const commands = fc.constantFrom(
      ...'up down left right paint erase record later undo redo done line rectangle block fill select all copy cut paste mirror flip'.split(
        ' ',
      ),
    );
    const action = fc.oneof(
      fc.tuple(fc.nat(), point, point).map(([brush, from, to]) => (editing) => {
        editing.choose(editing.editor.brushes[brush % editing.editor.brushes.length]);
        stroke(editing, from, to);
      }),
      commands.map((command) => (editing) => editing.handle(command)),
      point.map(
        ({ x, y }) =>
          (editing) =>
            editing.resize({ width: 14 + x, height: 11 + y }),
      ),
    );
    let shared = 0;
    const property = fc.asyncProperty(fc.array(action, { maxLength: 12 }), async (actions) => {
      const storage = memoryStorage();
      const editing = await edit(game, undefined, neverAnswers, storage);
      const blank = filesOf(editing);
      for (const act of actions) act(editing);
      const puzzle = editing.puzzle();
      if (puzzle) {
        shared++;
        const { files } = (await readLink(await makeLink({ puzzle, moves: '' }))).puzzle;
        const reopened = await edit(game, files, neverAnswers);
        expect(reopened.view.parsed.classic.files()).toEqual(editing.view.parsed.classic.files());
      }
      editing.flush();
      const reloaded = await edit(game, filesOf(editing), neverAnswers, storage);
      while (reloaded.view.canUndo) press(reloaded, 'undo');
      expect(filesOf(reloaded)).toEqual(blank);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
    expect(shared).toBeGreaterThan(30);
  },
);
