import { grouped, quoted, type Report } from '@tileturn/core';
import type { Position } from './rules.ts';

export const MAX_GUARDS = 1000;
export const MAX_PATROL_MOVES = 1000;

/** A guard's orders: where it starts, how far it hits and the moves that it repeats. */
export interface Patrol extends Position {
  readonly range: number;
  readonly moves: string;
}

export interface GuardLine {
  readonly patrol: Patrol;
  /** From 0. */
  readonly line: number;
}

/** Spreadsheets put quotes around fields, and no field can hold one, so they separate too. */
const FIELD = /[^\s,;"]+/g;
/** Spreadsheets may write 2 as 2.0 or 2.00. More zeros could be a thousand. */
const WHOLE_NUMBER = /^[-+]?\d{1,15}(\.00?)?$/;
const FORM = 'a guard is "row col range move move ..."';

export function isBlank(line: string): boolean {
  return line.search(FIELD) < 0;
}

export function readGuards(lines: readonly string[], report: Report): GuardLine[] {
  const guards: GuardLine[] = [];
  let anyRead = false;
  lines.forEach((text, line) => {
    const indent = text.search(FIELD);
    if (indent < 0) return;
    if (!anyRead && !/[\d-]/.test(text[indent]!) && !/\d[\s,;"]+\d/.test(text)) {
      const cause = `${quoted(text.trim())} looks like a header; the file must hold guards alone`;
      return report.add(line, indent, cause);
    }
    anyRead = true;
    if (guards.length === MAX_GUARDS) {
      report.stop(line, 0, `this is over the limit of ${grouped(MAX_GUARDS)} guards`);
    }
    const patrol = readPatrol(text, line, report);
    if (patrol) guards.push({ patrol, line });
  });
  return guards;
}

function readPatrol(text: string, line: number, report: Report): Patrol | undefined {
  const numbers: number[] = [];
  FIELD.lastIndex = 0;
  for (const name of ['row', 'column', 'range']) {
    const field = FIELD.exec(text);
    if (!field) return void report.add(line, text.length, `the ${name} is missing; ${FORM}`);
    if (!WHOLE_NUMBER.test(field[0])) {
      const cause = `the ${name} must be a whole number of up to 15 digits, not ${quoted(field[0])}`;
      return void report.add(line, field.index, `${cause}; ${FORM}`);
    }
    const value = Number(field[0]);
    if (name === 'range' && value < 1)
      report.add(line, field.index, `the range must be 1 or more, not ${value}`);
    numbers.push(value);
  }

  const movesAt = FIELD.lastIndex;
  const typed = text.slice(movesAt);
  const invalidMove = /[^\s,;"UDLRudlr]/u.exec(typed);
  if (invalidMove) {
    report.add(
      line,
      movesAt + invalidMove.index,
      `unknown move ${quoted(invalidMove[0])}; the moves are U D L R`,
    );
  }
  const moves = tidyMoves(typed);
  if (moves.length > MAX_PATROL_MOVES) {
    report.add(
      line,
      movesAt,
      `this is over the limit of ${grouped(MAX_PATROL_MOVES)} moves a patrol`,
    );
  }
  return { row: numbers[0]!, col: numbers[1]!, range: numbers[2]!, moves };
}

/** A patrol as typed, less its separators and in capitals. */
export function tidyMoves(typed: string): string {
  return typed.replace(/[\s,;"]+/g, '').toUpperCase();
}

export function writeGuards(patrols: readonly Patrol[]): string {
  return patrols
    .map(({ row, col, range, moves }) => `${[row, col, range, ...moves].join(' ')}\n`)
    .join('');
}
