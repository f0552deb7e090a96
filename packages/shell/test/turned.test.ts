import { Random } from '@tileturn/core';
import { expect, test } from 'vitest';
import { campaign } from '../src/built-in/index.ts';
import { runJob } from '../src/jobs/jobs.ts';
import { Play } from '../src/play/index.ts';
import { settled } from './play-support.ts';
import { neverRun, press, prison } from './puzzles.ts';

const CLOCKWISE = { up: 'right', right: 'down', down: 'left', left: 'up', act: 'act' };

function turned(puzzle, run = neverRun) {
  const play = new Play(puzzle, run);
  play.setTurned(true);
  return play;
}

test('a turned board shows the same game a quarter round, and stores the same moves', () => {
  const random = new Random('turned');
  for (const level of campaign('prison')) {
    const [plain, play] = [new Play(level, neverRun), turned(level)];
    for (let step = 0; step < 12; step++) {
      const input = random.pick(Object.keys(CLOCKWISE));
      plain.handle(input);
      play.handle(CLOCKWISE[input]);
    }
    expect(play.moves).toBe(plain.moves);

    const { scene } = plain.view;
    const turn = ({ x, y }) => ({ x: scene.height - 1 - y, y: x });
    const { cells, sprites } = scene.look({ ...scene, x: 0, y: 0 });
    const seen = play.view.scene.look({ ...play.view.scene, x: 0, y: 0 });
    expect(cells.map((row, y) => row.map((_, x) => seen.cells[x][turn({ x, y }).x]))).toEqual(
      cells,
    );
    expect(seen.sprites).toEqual(
      sprites.map((each) => ({ ...each, ...turn(each), facing: CLOCKWISE[each.facing] })),
    );
    expect(play.view.scene.look({ x: 1, y: 2, width: 3, height: 2 }).cells).toEqual(
      seen.cells.slice(2, 4).map((row) => row.slice(1, 4)),
    );
    for (const each of [plain, play]) each.close();
  }
});

test('hints, walks and speech are turned too, while a cell keeps its name', async () => {
  const play = turned(prison('P   E\n#####\n     ', '2 0 1 R R L L'), runJob);
  press(play, 'hint');
  await settled(play);
  expect(press(play, 'hint')).toMatchObject({
    hintedInput: 'down',
    message: { text: 'Hint: go down 4 times. A win is 4 moves away.' },
  });
  play.walkTo({ x: 2, y: 2 });
  expect([play.moves, play.describe()]).toEqual([
    'RR',
    expect.stringMatching(/^Row 0, column 2. Left: wall. Right: edge.*The way out is 2 down.$/),
  ]);
  press(play, 'routes');
  expect(play.describe()).toContain('From now: 2 up, to row 2, column 0; 2 down');
  play.setTurned(false);
  expect([press(play, 'right').turn, play.moves]).toEqual([3, 'RRR']);
});

test('on a turned board, the row that is read is a row', () => {
  const play = turned(prison('P   E\n#####\n     ', ''));
  expect(press(play, 'explore act').message.text).toMatch(/^Row 0, by column/);
  expect(press(play, 'checkpoint').message.text).toMatch(/^Column 0, by row/);
});

test('a lesson that names a direction says what became of it', () => {
  const { intro } = turned({ ...prison('P E', ''), lesson: 'Keep to the left.' }).view;
  expect(intro).toBe('Keep to the left. (Turned: left is up.)');
});
