import {
  joinRows,
  sizeOfRows,
  splitLines,
  tryReading,
  withinLimits,
  type Classic,
  type Files,
  type CellProblem,
  type Problem,
  type ParsedLevel,
} from '@tileturn/core';
import { readLevel, writeLevel, type Level } from '../level.ts';
import { PIECES, pointOf } from '../scene.ts';
import { canvasOf } from './canvas.ts';
import { readText, type Text } from './text.ts';

const ORIGINAL = { width: 16, height: 12 };

const { floor, wall, guard, exit, prisoner } = PIECES;

export const brushes = [floor, wall, guard, exit, prisoner];

export const singles = [exit, prisoner];

const inside = (tiles: string): string => `#${tiles.padEnd(ORIGINAL.width - 2)}#`;
const border = '#'.repeat(ORIGINAL.width);

export const blank = [
  joinRows([
    border,
    inside('E'.padStart(ORIGINAL.width - 2)),
    ...Array<string>(ORIGINAL.height - 4).fill(inside('')),
    inside('P'),
    border,
  ]),
  '',
];

export function parse([map = '', guards = '']: Files): ParsedLevel {
  const { level, problems, more } = tryReading(() => readLevel(map, guards));
  const text = readText(splitLines(map), splitLines(guards), level?.patrols);
  return {
    problems: problems.map((problem) => withCell(problem, text)),
    more,
    canvas: withinLimits(sizeOfRows(text.rows)) ? canvasOf(text, level) : undefined,
    classic: level && classicOf(level),
  };
}

function withCell(problem: Problem, { rows, guards }: Text): CellProblem {
  const at = { x: problem.column - 1, y: problem.line - 1 };
  // What a map lacks is reported at its first cell, which is not to blame.
  if (problem.part === 'map')
    return /[^ #]/.test(rows[at.y]![at.x] ?? '') ? { ...problem, at } : problem;
  const culprit = guards.find(({ line }) => line === at.y);
  return culprit ? { ...problem, at: pointOf(culprit.patrol) } : problem;
}

function classicOf(level: Level): Classic {
  return {
    files: () => writeLevel(level),
    extras() {
      const extras: string[] = [];
      if (level.width !== ORIGINAL.width || level.height !== ORIGINAL.height) {
        extras.push(`a size other than ${ORIGINAL.height} rows by ${ORIGINAL.width} columns`);
      }
      if (level.patrols.length === 0) extras.push('an empty guards file');
      if (level.patrols.some(({ moves }) => moves === '')) extras.push('a guard with no moves');
      return extras;
    },
  };
}
