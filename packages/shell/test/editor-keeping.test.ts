// The editor's tools never lose or move a part of a level behind the maker's back.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeCursor, findingNotes, findingsOf } from '../src/editor/index.ts';
import { GAMES } from '../src/index.ts';
import { choose, edit, filesOf, neverAnswers, press, stroke, until } from './editor-support.ts';

const at = (x, y) => ({ x, y });
const grid = (...rows) => `${rows.join('\n')}\n`;
const type = (editing, keys) =>
  [...keys].forEach((key) => {
    const meaning = editing.meaningOf({ key, code: '' });
    if (meaning !== 'nothing') editing.handle(meaning);
  });

test.each(['mirror', 'flip'])('%s twice keeps the sky and the blank columns', async (command) => {
  const level = grid('      ', '      ', ' * # I', ' #####');
  const editing = await edit('mario', [level], neverAnswers);
  press(editing, `${command} ${command}`);
  expect(filesOf(editing)).toEqual([level]);
});

describe('a selection that is dragged', () => {
  test.each([
    ['prison', ['P E \n', ''], 0, 2, ' PE \n', 'The start cannot go on the exit.'],
    ['prison', ['P E \n', ''], 2, 0, 'PE  \n', 'The exit cannot go on the start.'],
    ['mario', [grid('  I', '###')], 0, 2, grid(' *I', '###'), 'The start cannot go on the goal.'],
    ['mario', [grid('  I', '###')], 2, 0, grid(' I ', '###'), 'The goal cannot go on the start.'],
  ])('in %s stops short of a clash, and says so', async (game, files, from, to, after, notice) => {
    const editing = await edit(game, files, neverAnswers);
    press(editing, 'select');
    stroke(editing, at(from, 0));
    stroke(editing, at(from, 0), at(1, 0), at(to, 0));
    expect([filesOf(editing)[0], editing.view.notice]).toEqual([after, notice]);
  });

  test('goes round a goal, as a brush does', async () => {
    const editing = await edit('mario', [grid(' $$ I', '#####')], neverAnswers);
    press(editing, 'select');
    stroke(editing, at(1, 0), at(2, 0));
    stroke(editing, at(1, 0), at(3, 0));
    choose(editing, 'monster');
    stroke(editing, at(4, 0));
    expect(filesOf(editing)).toEqual([grid('   $I', '#####')]);
  });
});

test('the start stays where it is when the bottom row changes', async () => {
  const editing = await edit('mario', [grid('  I', '###', '   ')], neverAnswers);
  stroke(editing, at(1, 2));
  expect(filesOf(editing)).toEqual([grid('* I', '###', ' # ')]);
  editing.press(at(1, 2), true);
  expect(editing.view.parsed.canvas.scene(0).focus).toEqual(at(0, 0));
});

describe('a patrol', () => {
  const MAP = grid('P      E', '########', '        ', '        ');

  test('is typed while it is recorded, and no other letter acts', async () => {
    const editing = await edit('prison', [MAP, ''], neverAnswers);
    choose(editing, 'guard');
    stroke(editing, at(2, 3));
    type(editing, 'rU, l d Rm1');
    expect(filesOf(editing)).toEqual([MAP, '3 2 1 U L D R\n']);
    expect(editing.view).toMatchObject({ recording: true, tool: 'pencil' });
  });

  test.each(['done', 'paint', 'record', 'line'])('ends at the start with %s', async (command) => {
    const editing = await edit('prison', [MAP, '3 2 1\n'], neverAnswers);
    press(editing, `next record right right ${command}`);
    expect(editing.view).toMatchObject({ recording: false, turn: 0, cursor: at(2, 3) });
  });

  test('takes its ring along to a later turn, where the eraser finds its guard', async () => {
    const editing = await edit('prison', [MAP, '3 7 1\n3 2 1 R R L L\n']);
    await until(() => expect(editing.view.verdict.explanation?.idle).toHaveLength(2));
    expect(findingNotes(editing.view).find(({ topic }) => topic === 'idle').text).toContain(
      '(guard 1 at row 3, column 7; guard 2 at row 3, column 2)',
    );
    press(editing, 'later later next next');
    expect(findingsOf(editing.view).idle).toEqual([at(7, 3), at(4, 3)]);
    expect(describeCursor(editing.game, editing.view)).toBe('Row 3, column 4: guard 2');
    press(editing, 'erase');
    expect(filesOf(editing)[1]).toBe('3 7 1\n');
  });

  test('has keys for its range and its place in the order', async () => {
    const editing = await edit('prison', [MAP, '3 7 1\n3 2 1\n'], neverAnswers);
    type(editing, '+');
    expect(editing.view.notice).toBe('Pick a guard first.');
    type(editing, 'gg++-<');
    expect(filesOf(editing)[1]).toBe('3 2 2\n3 7 1\n');
  });
});

test('the drag key holds the brush down for one stroke', async () => {
  const editing = await edit('prison', ['P    E\n', ''], neverAnswers);
  press(editing, 'right drag right right paint right');
  expect([filesOf(editing)[0], editing.view.holding]).toEqual(['P### E\n', false]);
  press(editing, 'undo');
  expect(editing.view.canUndo).toBe(false);
});

describe.each(GAMES.map(({ id }) => id))('any commands in %s', (game) => {
  const START = {
    mario: [grid('     ', '  $ I', '## ##', '     ')],
    prison: [grid('P # ', '    ', '#  E'), '1,2,1,lr\n'],
  }[game];
  const COMMANDS = `up down left right +up +down +left +right paint erase drag done pencil line
    rectangle block fill select select all copy cut paste paste mirror flip next record farther
    nearer promote demote later earlier`.split(/\s+/);
  const cell = fc.record({ x: fc.nat(5), y: fc.nat(4) });
  const action = fc.oneof(
    { weight: 5, arbitrary: fc.record({ command: fc.constantFrom(...COMMANDS) }) },
    { weight: 4, arbitrary: fc.record({ from: cell, to: cell, erasing: fc.boolean() }) },
    { weight: 1, arbitrary: fc.record({ brush: fc.nat() }) },
    { weight: 1, arbitrary: fc.record({ size: cell }) },
  );

  /** Does an action, and says whether it may have erased. */
  function perform(editing, { command, from, to, erasing, brush, size }) {
    const { brushes } = editing.editor;
    if (command) press(editing, command);
    else if (size) editing.resize({ width: size.x + 2, height: size.y + 2 });
    else if (!from) editing.choose(brushes[brush % brushes.length]);
    else {
      editing.press(from, erasing);
      editing.moveTo(to);
      editing.release();
    }
    return erasing || ['erase', 'cut'].includes(command) || editing.view.brush === brushes[0];
  }

  function count(editing, role) {
    const { character } = editing.editor.brushes.find((brush) => brush.role === role);
    return editing.view.parsed.canvas.rows.join('').split(character).length - 1;
  }

  const check = (test) =>
    fc.assert(
      fc.asyncProperty(fc.array(action, { maxLength: 30, size: 'max' }), async (actions) =>
        test(await edit(game, START, neverAnswers), actions),
      ),
      { seed: 28, numRuns: 150 },
    );

  test('keep the player, and keep the goal unless they erase it', () =>
    check((editing, actions) => {
      for (const each of actions) {
        const hadGoal = count(editing, 'goal') > 0;
        const mayLoseGoal = perform(editing, each) && game === 'mario';
        expect(count(editing, 'player')).toBe(1);
        if (hadGoal && !mayLoseGoal) expect(count(editing, 'goal')).toBeGreaterThan(0);
      }
    }));

  test('are undone and redone to the exact text', () =>
    check((editing, actions) => {
      for (const each of actions) {
        const before = filesOf(editing);
        perform(editing, each);
        editing.release();
        const after = filesOf(editing);
        if (String(after) === String(before)) continue;
        press(editing, 'undo');
        expect(filesOf(editing)).toEqual(before);
        press(editing, 'redo');
        expect(filesOf(editing)).toEqual(after);
      }
    }));

  test('leave a level that Mirror and Flip each bring back', () =>
    check((editing, actions) => {
      for (const each of actions) perform(editing, each);
      press(editing, 'done done');
      const picture = ({ rows, width, cast } = editing.view.parsed.canvas) => [
        rows.map((row) => row.padEnd(width)),
        cast?.actors,
      ];
      const before = picture();
      for (const command of ['mirror', 'flip']) {
        press(editing, `${command} ${command}`);
        expect(picture()).toEqual(before);
      }
    }));
});
