import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LEVELS, sandbox } from './support.ts';
import { DOWN, inTerminal, RIGHT, until, UP } from './terminal.ts';

const [SAVE, CTRL_C] = ['\x13', '\x03'];
const read = (box, name) => readFileSync(box.path(name), 'utf8');

/** A click on a cell of a board at 80×24, in the SGR form and in the old one. */
const click = (x, y) => ['M', 'm'].map((end) => `\x1b[<0;${3 + 2 * x};${5 + y}${end}`).join('');
const oldClick = (x, y) =>
  [32, 35].map((code) => `\x1b[M${String.fromCharCode(code, 35 + 2 * x, 37 + y)}`).join('');

async function editing(box, words) {
  const editor = inTerminal(box, `edit ${words}`);
  await editor.shows(/pencil/);
  return editor;
}

test('a mario level is drawn with the mouse, tested, and saved as a clean file', async () => {
  const box = sandbox();
  const editor = await editing(box, 'mario --out new.txt');
  await editor.shows(/It has no goal/);
  editor.type(`6${click(3, 6)}3${oldClick(1, 6)}`);
  await editor.shows(/Par 3, with every coin/);
  editor.type('t');
  await editor.shows(/Moves 0/);
  expect(editor.screen.modes.mouseTrackingMode).toBe('none');
  editor.type(`q${SAVE}q`);
  expect((await editor.exited).exitCode).toBe(0);
  expect(read(box, 'new.txt')).toBe(`${'\n'.repeat(6)} $ I\n${'#'.repeat(16)}\n`);
  expect(editor.screen.modes.mouseTrackingMode).toBe('none');
  expect(editor.text()).not.toMatch(/unsaved/);
});

test('a prison that does not load is mended, and gets a recorded patrol', async () => {
  const box = sandbox({ 'yard/guards.txt': 'row col range\n3 3 1\n' });
  const editor = await editing(box, 'yard');
  editor.type('a\x1b[3~qgrl r\r');
  await editor.shows(/Row 3, column 3: guard 1[^]*patrol LR[^]*Winnable/);
  editor.type(SAVE);
  await editor.shows(/Saved/);
  expect(read(box, 'yard/guards.txt')).toBe('3 3 1 L R\n');
});

test('a file that changed on disk is overwritten only on request', async () => {
  const box = sandbox();
  const editor = await editing(box, 'walk.txt');
  box.write('walk.txt', 'theirs');
  editor.type(`${RIGHT}\x1b[3~${SAVE}`);
  await editor.shows(/Changed on disk meanwhile: walk.txt/);
  editor.type(`${DOWN}\ryard/map.txt\r`);
  await editor.shows(/Already there: yard.map.txt/);
  editor.type(`q${SAVE}`);
  await editor.shows(/Changed on disk/);
  expect([read(box, 'walk.txt'), read(box, 'yard/map.txt')]).toEqual([
    'theirs',
    LEVELS['yard/map.txt'],
  ]);
  editor.type(`${UP}\r`);
  await editor.shows(/Saved walk.txt/);
  expect(read(box, 'walk.txt')).toBe('   @I\n#####\n');
});

test('unsaved changes outlast Ctrl-C, a closed terminal and a kill, and can be undone', async () => {
  const box = sandbox();
  const endings = [
    (editor) => editor.type(CTRL_C),
    (editor) => editor.kill('SIGHUP'),
    async (editor) => {
      // The draft, and the step to undo.
      for (const text of [' ^^^I', '"@","^"'])
        await until(() =>
          expect(box.shell(`grep -rF --include=*.json '${text}' home`).code).toBe(0),
        );
      editor.kill('SIGKILL');
    },
  ];
  for (const [index, end] of endings.entries()) {
    const editor = await editing(box, 'walk.txt');
    editor.type(`5${RIGHT.repeat(index + 1)} `);
    await editor.shows(new RegExp(`column ${index + 2}: checkpoint`));
    await end(editor);
    await editor.exited;
  }
  expect(read(box, 'walk.txt')).toBe(LEVELS['walk.txt']);
  const editor = await editing(box, 'walk.txt');
  await editor.shows(/unsaved changes are back/);
  expect(editor.text()).toContain('|>|>|>');
  editor.type(`u${SAVE}`);
  await editor.shows(/Saved/);
  expect(read(box, 'walk.txt')).toBe(' ^^@I\n#####\n');
});

test('a level in play is edited, and its unsaved changes wait in the menu', async () => {
  const box = sandbox();
  const game = inTerminal(box, 'play walk.txt');
  await game.shows(/Moves 0/);
  game.type('e');
  await game.shows(/pencil/);
  game.type(`${RIGHT}\x1b[3~q${DOWN}\r`);
  await game.shows(/Moves 0/);
  game.type('q');
  await game.exited;

  const menu = inTerminal(box, '');
  await menu.shows(/Make a level/);
  const labels = menu.text().split('\n');
  const [picked, wanted] = ['►', 'Make a level'].map((text) =>
    labels.findIndex((row) => row.includes(text)),
  );
  menu.type(`${DOWN.repeat(wanted - picked)}\r`);
  await menu.shows(/walk.*unsaved/);
  menu.type(`${UP}\r`);
  await menu.shows(/changes are back/);
  menu.type(`${SAVE}q`);
  await menu.shows(/A new level/);
  expect(menu.text()).not.toContain('unsaved');
  expect(read(box, 'walk.txt')).toBe('   @I\n#####\n');
});

test.each([
  ['mario', /A new level has no file yet.*--out/],
  ['prison 3', /in no file of its own.*--out/],
  ['mario --out walk.txt', /walk.txt: a file of this name exists/],
  ['mario --out new.txt', /whole terminal/],
])('edit %s is refused', (words, message) => {
  const box = sandbox();
  expect(box.run(`edit ${words}`)).toMatchObject({ code: 2, err: expect.stringMatching(message) });
  expect([read(box, 'walk.txt'), existsSync(box.path('new.txt'))]).toEqual([
    LEVELS['walk.txt'],
    false,
  ]);
});

test('play goes on with the level as it was saved, also in a folder of levels', async () => {
  const box = sandbox({ 'pack/a.txt': LEVELS['walk.txt'], 'pack/b.txt': ' I\n##\n' });
  const game = inTerminal(box, 'play pack 1');
  await game.shows(/Coins 0\/1/);
  game.type('e');
  await game.shows(/pencil/);
  game.type(`3${click(2, 0)}${SAVE}`);
  await game.shows(/Saved/);
  game.type('q');
  await game.shows(/Coins 0\/2/);
  expect(read(box, 'pack/a.txt')).toBe(' $$@I\n#####\n');
});

test("a map of another name does not take the guards of its folder's map.txt", () => {
  const box = sandbox({ 'yard/new.txt': 'P    E\n      \n' });
  const { code, err } = box.run('solve yard/new.txt');
  expect([code, err]).toEqual([2, expect.stringContaining('new-guards.txt')]);
});

test('changes that cannot be kept are not said to be', async () => {
  const box = sandbox({ home: '' });
  const editor = await editing(box, 'walk.txt');
  editor.type(`3${click(2, 0)}`);
  await editor.shows(/not being saved/);
  editor.type(CTRL_C);
  expect((await editor.exited).exitCode).not.toBe(0);
  expect(editor.text()).toContain('Not saved: the draft');
  expect(editor.text()).not.toContain('are kept');
});
