import { describe, expect, test } from 'vitest';
import { editorKeyMeaning } from '../src/editor/index.ts';
import { choose, edit, filesOf, press, stroke, until } from './editor-support.ts';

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

  test.each([
    ['prison', 'prisoner', ['P E\n', ''], ' PE\n'],
    ['mario', 'hero', [grid('  I', '###')], grid(' *I', '###')],
  ])('%s: neither is dropped on the other', async (game, brush, before, after) => {
    const editing = await edit(game, before);
    choose(editing, brush);
    stroke(editing, at(0, 0), at(1, 0), at(2, 0));
    expect(filesOf(editing)[0]).toBe(after);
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

  test.each(['pencil', 'line', 'rectangle', 'block', 'fill'])(
    'a %s that starts on the player or the exit spares both',
    async (tool) => {
      const editing = await edit('prison', [' P E \n', '']);
      press(editing, tool);
      stroke(editing, at(3, 0), at(0, 0));
      stroke(editing, at(1, 0));
      expect(filesOf(editing)[0]).toBe(tool === 'fill' ? ' P E \n' : '#P#E \n');
    },
  );

  test('a stroke that is cancelled leaves nothing, not even a step to undo', async () => {
    const editing = await edit('prison', [ROOM, '']);
    editing.press(at(1, 1));
    editing.moveTo(at(3, 1));
    editing.cancel();
    editing.moveTo(at(3, 2));
    expect([filesOf(editing)[0], editing.view.canUndo]).toEqual([ROOM, false]);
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

  test('is pasted at the cursor once that has left it', async () => {
    const editing = await withCornerSelected();
    press(editing, 'cut right right paste');
    expect(editing.view.selection).toEqual({ x: 2, y: 0, width: 2, height: 2 });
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

test('a paste that is cut to fit says so', async () => {
  const large = await edit('prison', ['P  ##E\n', '']);
  press(large, 'all copy paste');
  expect(large.view.notice).toBeUndefined();
  const small = await edit('prison', ['P E\n', '']);
  press(small, 'paste');
  expect(small.view.notice).toContain('Only a part of it fits');
});

test('a border that holds the player moves with its edge', async () => {
  const editing = await edit('prison', [grid('####', 'E  P', '####'), '']);
  editing.resize({ width: 6, height: 3 });
  expect(filesOf(editing)[0]).toBe(grid('######', 'E    P', '######'));
});

test('while an offer is on show, the paint key takes it and no other key edits', async () => {
  const editing = await edit('prison', ['P  # E\n', '']);
  editing.suggest('harder');
  await until(() => expect(editing.view.offers.busy).toBe(false));
  const [offer] = editing.view.offers.list;
  press(editing, 'right right right');
  editing.preview(offer);
  press(editing, 'erase');
  expect([filesOf(editing)[0], editing.view.offers.previewed]).toEqual(['P  # E\n', undefined]);
  editing.preview(offer);
  press(editing, 'paint');
  expect(filesOf(editing)).toEqual(offer.files);
});
