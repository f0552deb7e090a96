import { joinRows, Report, type Files } from '@tileturn/core';
import { isBlank, MAX_GUARDS, readGuards, type GuardLine, type Patrol } from '../guards.ts';

/** Both files line by line, with the guards that can be made out in them. */
export interface Text {
  readonly rows: readonly string[];
  readonly guardLines: readonly string[];
  readonly guards: readonly GuardLine[];
}

/** Lets a reader carry on to the end of a file, however many problems it has. */
export class Lenient extends Report {
  override add(): void {}
}

/** `patrols` are those of the level if it loads, and save reading the guards again. */
export function readText(
  rows: readonly string[],
  guardLines: readonly string[],
  patrols?: readonly Patrol[],
): Text {
  const report = new Lenient('guards');
  const guards: GuardLine[] = [];
  for (let line = 0; line < guardLines.length && guards.length < MAX_GUARDS; line++) {
    const text = guardLines[line]!;
    if (isBlank(text)) continue;
    const patrol = patrols ? patrols[guards.length] : readGuards([text], report)[0]?.patrol;
    if (patrol) guards.push({ patrol, line });
  }
  // Even an empty map has a cell to paint on.
  return { rows: rows.length > 0 ? rows : [' '], guardLines, guards };
}

export function writeText({ rows, guardLines }: Pick<Text, 'rows' | 'guardLines'>): Files {
  return [joinRows(rows), guardLines.map((line) => `${line}\n`).join('')];
}
