import { stripVTControlCharacters } from 'node:util';
import { GAMES } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/built-in';
import { TOY_LEVEL, toyGame } from '@tileturn/shell/testing';
import { renderToString } from 'ink';
import { createElement } from 'react';
import { expect, test } from 'vitest';
import { Board } from '../src/ui/board/board.tsx';
import { sandbox } from './support.ts';
import { inTerminal } from './terminal.ts';

function rowsOf(game, state, width, height) {
  const props = {
    pieces: game.pieces,
    shown: { scene: game.scene(state) },
    room: { width, height },
  };
  const text = renderToString(createElement(Board, props), { columns: width });
  return stripVTControlCharacters(text).split('\n');
}

test('a game that has no looks is drawn by its characters', () => {
  const state = toyGame.step(toyGame.load(TOY_LEVEL), 'f');
  expect(rowsOf(toyGame, state, 12, 3)).toEqual(['╭────────╮', '│. S . F │', '╰────────╯']);
  expect(rowsOf(toyGame, state, 120, 30)[2]).toBe('│  .     S     .     F   │');
});

test('arrows on the frame show where the board goes on', () => {
  const state = [...'fffff'].reduce(toyGame.step, toyGame.load('S..........F'));
  expect(rowsOf(toyGame, state, 10, 3)[1]).toBe('←. S . →');
});

test.each(GAMES)('a board of $id never leaves its room', (game) => {
  const state = game.load(...campaign(game.id).at(-1).files);
  for (let width = 40; width <= 240; width += 25) {
    const height = width >> 2;
    const rows = rowsOf(game, state, width, height);
    expect(rows.length).toBeLessThanOrEqual(height);
    expect(new Set(rows.map(({ length }) => length)).size).toBe(1);
    expect(rows[0].length).toBeLessThan(width);
  }
});

test('a large window gets large cells with sprites, and f makes them small', async () => {
  const game = inTerminal(sandbox(), 'play prison yard', { cols: 160, rows: 48 });
  await game.shows(/╭─{42}╮[^]*▀[^]*╯/);
  expect(game.text().match(/│.*│/g)).toHaveLength(15);
  game.type('f');
  await game.shows(/╭─{14}╮[^]*:\)/);
});
