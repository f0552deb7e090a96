import chalk from 'chalk';
import { COLOURS, type Theme } from './theme.ts';

const TILE = ['▀█▀ █ █   █▀▀ ', ' █  █ █   █▀  ', ' ▀  ▀ ▀▀▀ ▀▀▀ '];
const TURN = ['▀█▀ █ █ █▀▄ █▄ █', ' █  █ █ █▀▄ █ ▀█', ' ▀  ▀▀▀ ▀ ▀ ▀  ▀'];

/** The name in large letters. */
export function banner({ ascii }: Theme): string[] {
  const accent = chalk[COLOURS.accent];
  if (ascii) return [chalk.bold(`T I L E ${accent('T U R N')}`), ''];
  return [...TILE.map((row, y) => row + accent(TURN[y])), ''];
}
