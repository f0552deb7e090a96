import { joinRows, splitLines, tryReading, type Files, type ParsedLevel } from '@tileturn/core';
import { readLevelFile } from '../level.ts';
import { PIECES } from '../scene.ts';
import { canvasOf } from './canvas.ts';
import { classicOf } from './original.ts';

const { air, ground, coin, monster, checkpoint, goal, hero } = PIECES;

export const brushes = [air, ground, coin, monster, checkpoint, goal, hero];

export const singles = [hero];

export const blank = [joinRows([...Array<string>(7).fill(' '.repeat(16)), '#'.repeat(16)])];

export function parse([text = '']: Files): ParsedLevel {
  const { level, problems, more } = tryReading(() => readLevelFile(text));
  return {
    problems: problems.map((each) => ({ ...each, at: { x: each.column - 1, y: each.line - 1 } })),
    more,
    canvas: canvasOf(splitLines(text)),
    classic: level && classicOf(level),
  };
}
