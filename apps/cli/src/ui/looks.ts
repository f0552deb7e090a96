// How each thing on a board looks: two characters, which tell it apart without any colour.

import { HIT_NEXT, HIT_NOW, type Piece, type Role } from '@tileturn/core';
import chalk, { Chalk, type ForegroundColorName } from 'chalk';
import type { Theme } from './theme.ts';

export interface Look {
  readonly glyph: string;
  /** Stands in for a glyph that is not ASCII. */
  readonly ascii?: string;
  /** Of the 256 colours. With no paper, that of the cell below shows. */
  readonly ink?: number;
  readonly paper?: number;
  /** For terminals with 16 colours. */
  readonly basic?: ForegroundColorName;
  /** In reverse video on a board that is not painted. That is no colour, so NO_COLOR allows it. */
  readonly bright?: boolean;
}

const ROLES: Readonly<Record<Role, Look>> = {
  open: { glyph: '  ', paper: 234 },
  solid: { glyph: '▒▒', ascii: '##', ink: 60, paper: 60 },
  player: { glyph: ':)', ink: 16, paper: 51, basic: 'cyan', bright: true },
  enemy: { glyph: '><', ink: 231, paper: 196, basic: 'red', bright: true },
  prize: { glyph: '()', ink: 220, basic: 'yellow' },
  aid: { glyph: '|>', ink: 213, basic: 'magenta' },
  goal: { glyph: '[]', ink: 16, paper: 83, basic: 'green' },
};

/** By `Piece.id`. A piece that is not here looks as its role does. */
const PIECES: Readonly<Record<string, Look>> = {
  air: { ...ROLES.open, paper: 17 },
  ground: { ...ROLES.solid, ink: 94, paper: 94 },
  guard: { ...ROLES.enemy, glyph: 'G ' },
};

/** For the top cell of a pile, and for every other cell of a chequered floor. */
export const TOPS: Readonly<Record<string, Look>> = {
  ground: { glyph: '▀▀', ascii: '""', ink: 70, paper: 94 },
};
export const CHEQUERS: Readonly<Record<string, Look>> = { floor: { glyph: '  ', paper: 235 } };

export const DANGERS: Readonly<Record<number, Look & { readonly name: string }>> = {
  [HIT_NOW]: { name: 'hit now', glyph: '--', ink: 131, paper: 52, basic: 'red' },
  [HIT_NEXT]: { name: 'next', glyph: '··', ascii: '..', ink: 221, paper: 94, basic: 'yellow' },
  [HIT_NOW | HIT_NEXT]: { name: 'both', glyph: '::', ink: 203, paper: 52, basic: 'red' },
};

export const ROUTE: Look = { glyph: '  ', ink: 231, basic: 'magenta' };
export const FALLEN: Look = { glyph: 'XX', ink: 16, paper: 231, basic: 'cyan', bright: true };
export const STRIKER: Look = { glyph: '!!', ink: 16, paper: 226, basic: 'yellow', bright: true };
export const STRUCK: Look = { glyph: '**', ink: 226, basic: 'yellow' };

const { inverse } = new Chalk({ level: 1 });

export function lookOf({ id, role }: Piece): Look {
  return PIECES[id] ?? ROLES[role];
}

export function glyphOf(look: Look, { ascii }: Theme): string {
  return (ascii && look.ascii) || look.glyph;
}

export function over(below: Look, look: Look): Look {
  return look.paper === undefined ? { ...look, paper: below.paper } : look;
}

/** Neighbours of one colour share their escape codes, which keeps a frame small and quick. */
export function paint(looks: readonly Look[], theme: Theme): string {
  let row = '';
  let run = '';
  looks.forEach((look, index) => {
    const { ink, paper = ROLES.open.paper!, basic, bright } = look;
    run += glyphOf(look, theme);
    const next = looks[index + 1];
    if (next && next.ink === ink && next.paper === look.paper && next.basic === basic) return;
    if (!theme.painted && bright) run = inverse(run);
    if (!theme.painted) row += basic ? chalk[basic].bold(run) : run;
    else if (ink === undefined) row += chalk.bgAnsi256(paper)(run);
    else row += (basic ? chalk.bold : chalk).bgAnsi256(paper).ansi256(ink)(run);
    run = '';
  });
  return row;
}
