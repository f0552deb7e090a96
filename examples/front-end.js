// A whole front end, which knows no rule of either game: node front-end.js [mario|prison] [LEVEL]

import { createInterface } from 'node:readline';

const [id = 'prison', number = 2] = process.argv.slice(2);
const { game } = await import(`@tileturn/engine-${id}/game`);
const { campaign } = await import(`@tileturn/engine-${id}/levels`);

const KEYS = { w: 'up', a: 'left', s: 'down', d: 'right', e: 'act', c: 'checkpoint' };
/** By a cell's `danger`: safe, hit now, hit after the guards' next move, and both. */
const DANGER = [' ', '.', ':', '!'];

function draw(state) {
  const scene = game.scene(state);
  const { cells, sprites } = scene.look({ x: 0, y: 0, width: scene.width, height: scene.height });
  const rows = cells.map((row) =>
    row.map(({ piece, danger }) => (piece.role === 'open' ? DANGER[danger] : piece.character)),
  );
  for (const { x, y, piece } of sprites) rows[y][x] = piece.character;
  console.log(rows.map((row) => row.join('')).join('\n'));
  if (scene.event?.text) console.log(scene.event.text);
}

const { title, files } = campaign[number - 1];
const help = Object.entries(KEYS).filter(([, input]) => game.inputs[input]);
console.log(`${game.title}: ${title}. Type keys, then Enter.`);
console.log(help.map(([key, input]) => `${key} ${game.inputs[input]}`).join(', '));

let state = game.load(...files);
draw(state);
for await (const line of createInterface({ input: process.stdin })) {
  for (const key of line) {
    const answer = KEYS[key] ? game.moveFor(state, KEYS[key]) : { refusal: `${key} does nothing.` };
    if ('move' in answer) state = game.step(state, answer.move);
    else console.log(answer.refusal);
  }
  draw(state);
  if (game.status(state) !== 'playing') break;
}
console.log(game.status(state) === 'won' ? game.wonText : 'Game over.');
process.stdin.destroy();
