import { describe, expect, test } from 'vitest';
import { editorKeyMeaning } from '../src/editor/index.ts';
import { choose, edit, filesOf, press, stroke } from './editor-support.ts';

const at = (x, y) => ({ x, y });
const grid = (...rows) => `${rows.join('\n')}\n`;

describe('dragging the player or the way out', () => {
  test.each([
    ['prison', 'prisoner', ['P##E  \n', '0 5 1\n'], [' ##EP \n', '0 5 1\n']],
    ['prison', 'exit', ['E##P  \n', ''], [' ##PE \n', '']],
    ['mario', 'hero', [grid(' $@I ', '#####')], [grid(' $@I*', '#####')]],
    ['mario', 'goal', [grid('I$@* ', '#####')], [grid(' $@*I', '#####')]],
  ])('%s: the %s moves, and all that it crosses stays', async (game, brush, before, after) => {
    const dragged = await edit(game, before);
    choose(dragged, brush);
    stroke(dragged, ...[0, 1, 2, 3, 4].map((x) => at(x, 0)));
    expect(filesOf(dragged)).toEqual(after);

    const keyed = await edit(game, before);
    choose(keyed, brush);
    press(keyed, 'left left left +right +right +right +right');
    expect(filesOf(keyed)).toEqual(after);
  });

  test('neither is dropped on the other', async () => {
    const editing = await edit('prison', ['P E\n', '']);
    choose(editing, 'prisoner');
    stroke(editing, at(0, 0), at(1, 0), at(2, 0));
    expect(filesOf(editing)[0]).toBe(' PE\n');
  });
});

describe('shapes', () => {
  const ROOM = grid('P    ', '     ', '     ', '    E');

  test.each([
    ['pencil', grid('P####', '    #', '   # ', '   #E')],
    ['line', grid('P#   ', '  #  ', '  #  ', '   #E')],
    ['rectangle', grid('P### ', ' # # ', ' # # ', ' ###E')],
    ['block', grid('P### ', ' ### ', ' ### ', ' ###E')],
    ['fill', grid('P####', '#####', '#####', '####E')],
  ])('a %s is one step to undo', async (tool, map) => {
    const editing = await edit('prison', [ROOM, '']);
    press(editing, tool);
    stroke(editing, at(1, 0), at(4, 0), at(3, 3));
    expect(filesOf(editing)[0]).toBe(map);
    press(editing, 'undo');
    expect(filesOf(editing)[0]).toBe(ROOM);
  });

  test('go round the player and the exit, which only a press on them paints over', async () => {
    const editing = await edit('prison', [' P E \n', '']);
    stroke(editing, at(0, 0), at(4, 0));
    expect(filesOf(editing)[0]).toBe('#P#E#\n');
    stroke(editing, at(3, 0));
    expect(filesOf(editing)[0]).toBe('#P###\n');
  });

  test('a fill stops at walls, also diagonal ones, and replaces unknown tiles', async () => {
    const editing = await edit('prison', [grid('..#P', '.#..', '#E'), '']);
    press(editing, 'fill');
    choose(editing, 'floor');
    stroke(editing, at(0, 0));
    expect(filesOf(editing)[0]).toBe(grid('  #P', ' #..', '#E'));
  });
});

describe('a selection', () => {
  const MAP = grid('P#    ', '    # ', '     E');
  const GUARDS = '1,0,1,rd\n2 3 2 U\n';

  async function withCornerSelected() {
    const editing = await edit('prison', [MAP, GUARDS]);
    press(editing, 'select');
    stroke(editing, at(1, 1), at(0, 0));
    return editing;
  }

  test('moves with its guards, in their order, and uncovers what it has passed over', async () => {
    const editing = await withCornerSelected();
    stroke(editing, at(0, 0), at(9, 0));
    expect(filesOf(editing)).toEqual([grid('    P#', '      ', '     E'), '1 4 1 R D\n2 3 2 U\n']);
    stroke(editing, at(4, 0), at(1, 0));
    expect(filesOf(editing)).toEqual([grid(' P#   ', '    # ', '     E'), '1 1 1 R D\n2 3 2 U\n']);
    press(editing, 'undo undo');
    expect(filesOf(editing)).toEqual([MAP, GUARDS]);
  });

  test('is pasted with new guards, and neither doubles nor covers a single piece', async () => {
    const editing = await withCornerSelected();
    press(editing, 'copy done right right right right down paste');
    expect(filesOf(editing)).toEqual([grid('P#    ', '     #', '     E'), `${GUARDS}2 4 1 R D\n`]);
    expect(editing.view.selection).toEqual({ x: 4, y: 1, width: 2, height: 2 });
  });

  test('is cut, all but the player, and pasted into a smaller draft', async () => {
    const editing = await withCornerSelected();
    press(editing, 'cut');
    expect(filesOf(editing)).toEqual([grid('P     ', '    # ', '     E'), '2 3 2 U\n']);
    const other = await edit('prison', ['  PE\n', '']);
    press(other, 'left left paste');
    expect(filesOf(other)).toEqual([' #PE\n', '']);
  });

  test('is mirrored and flipped, patrols too', async () => {
    const editing = await withCornerSelected();
    press(editing, 'mirror flip');
    expect(filesOf(editing)).toEqual([grid('      ', '#P  # ', '     E'), '0 1 1 L U\n2 3 2 U\n']);
  });

  test('is made and moved by the keys', async () => {
    const editing = await edit('mario', [grid(' $@  I', '######')]);
    press(editing, 'select right +right');
    editing.release();
    press(editing, '+right +right');
    expect(filesOf(editing)).toEqual([grid('   $@I', '######')]);
  });
});

test('a mirrored mario level keeps its start, and mirrored twice is as it was', async () => {
  const level = grid('   $ ', '  #@I', '#####');
  const editing = await edit('mario', [level]);
  press(editing, 'mirror');
  expect(filesOf(editing)).toEqual([grid(' $   ', 'I@# *', '#####')]);
  press(editing, 'mirror');
  expect(filesOf(editing)).toEqual([level]);
});

test.each([
  ['AZERTY', { key: 'é', code: 'Digit2' }, 1],
  ['the number pad', { key: '3', code: 'Numpad3' }, 2],
  ['Russian', { key: 'д', code: 'KeyL' }, 'line'],
  ['Russian with Ctrl', { key: 'с', code: 'KeyC', ctrlKey: true }, 'copy'],
  ['QWERTZ with Command', { key: 'z', code: 'KeyY', metaKey: true }, 'undo'],
  ["the browser's own", { key: '1', code: 'Digit1', ctrlKey: true }, undefined],
])('a key of %s', (_, press, meaning) => expect(editorKeyMeaning(press)).toBe(meaning));
