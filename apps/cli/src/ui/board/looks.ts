// How each thing on a board looks. Its two characters tell it apart without any colour.

import { HIT_NEXT, HIT_NOW, type Piece, type Role } from '@tileturn/core';
import type { ForegroundColorName } from 'chalk';
import * as art from './art.ts';

export interface Look {
  /** A space lets the character below show, unless there is paper. */
  readonly glyph: string;
  /** Stands in for a glyph that is not ASCII. */
  readonly ascii?: string;
  /** In a large cell the glyph is repeated, and not set in the middle. */
  readonly tiled?: boolean;
  /** Stands in for glyph and paper in a large, painted cell. */
  readonly art?: art.Art;
  /** Of the 256 colours. Paper hides what is below, and a tint only colours its background. */
  readonly ink?: number;
  readonly paper?: number;
  readonly tint?: number;
  /** For terminals with 16 colours. */
  readonly basic?: ForegroundColorName;
  /** In reverse video on a board that is not painted. */
  readonly bright?: boolean;
}

const ROLES: Readonly<Record<Role, Look>> = {
  open: { glyph: '  ', paper: 234 },
  solid: { glyph: '▒▒', ascii: '##', tiled: true, ink: 60, paper: 60 },
  player: { glyph: ':)', ink: 16, paper: 51, basic: 'cyan', bright: true },
  enemy: { glyph: '><', ink: 231, paper: 196, basic: 'red', bright: true },
  prize: { glyph: '()', ink: 220, basic: 'yellow' },
  aid: { glyph: '|>', ink: 213, basic: 'magenta' },
  goal: { glyph: '[]', ink: 16, paper: 83, basic: 'green' },
};

/** By `Piece.id`. */
const PIECES = new Map<string, Look>(
  Object.entries({
    air: { ...ROLES.open, paper: 17 },
    ground: { ...ROLES.solid, ink: 94, paper: 94, art: art.filled('e') },
    hero: { ...ROLES.player, art: art.HERO },
    coin: { ...ROLES.prize, art: art.COIN },
    monster: { ...ROLES.enemy, art: art.MONSTER },
    checkpoint: { ...ROLES.aid, art: art.FLAG },
    goal: { ...ROLES.goal, art: art.DOOR },
    floor: ROLES.open,
    wall: { ...ROLES.solid, art: art.filled('t') },
    prisoner: { ...ROLES.player, art: art.PRISONER },
    guard: { ...ROLES.enemy, glyph: 'G ', art: art.GUARD },
    exit: { ...ROLES.goal, art: art.DOOR },
  }),
);

/** For the top cell of a pile, and for every other cell of a chequered floor. */
export const TOPS: Readonly<Record<string, Look>> = {
  ground: { glyph: '▀▀', ascii: '""', tiled: true, ink: 70, paper: 94, art: art.GRASS },
  wall: { ...ROLES.solid, art: art.COPING },
};
export const CHEQUERS: Readonly<Record<string, Look>> = { floor: { glyph: '  ', paper: 235 } };

export const DANGERS: Readonly<Record<number, Look & { readonly name: string }>> = {
  [HIT_NOW]: { name: 'hit now', glyph: '--', ink: 131, paper: 52, basic: 'red' },
  [HIT_NEXT]: { name: 'next', glyph: '··', ascii: '..', ink: 221, paper: 94, basic: 'yellow' },
  [HIT_NOW | HIT_NEXT]: { name: 'both', glyph: '::', ink: 203, paper: 52, basic: 'red' },
};

// These four get their glyph from a direction.
export const PATROL: Look = { glyph: '  ', ink: 231, tint: 91, basic: 'magenta' };
export const WAY: Look = { glyph: '  ', ink: 231, tint: 30, basic: 'green' };
export const LANDING: Look = { glyph: '  ', ink: 117, tint: 19, basic: 'cyan' };
export const FATAL_LANDING: Look = { glyph: '  ', ink: 231, tint: 124, basic: 'red' };

/** Behind a sprite, and over any cell. */
export const HALO: Look = { glyph: '  ', tint: 165 };
export const MARK: Look = { ...HALO, bright: true, art: art.CORNERS };
export const CURSOR: Look = { glyph: '++', ink: 231 };
/** The pen for half of a danger's sign, on a piece's own paper. */
export const ENDANGERED: Look = { glyph: '  ', ink: 196, basic: 'red' };
export const FALLEN: Look = { ...ROLES.player, glyph: 'XX', paper: 231, art: art.SKULL };
export const STRUCK: Look = { glyph: '**', ink: 226, basic: 'yellow', art: art.BURST };

/** A piece with no look of its own wears its character, in the colours of its role. */
export function lookOf({ id, role, character }: Piece): Look {
  let look = PIECES.get(id);
  if (!look) {
    const glyph = role === 'solid' ? character.repeat(2) : `${character} `;
    const ink = role === 'open' || role === 'solid' ? 250 : ROLES[role].ink;
    PIECES.set(id, (look = { ...ROLES[role], glyph, ascii: undefined, ink }));
  }
  return look;
}

/** What lies behind the pieces of a game. */
export function backdropOf(pieces: readonly Piece[]): Look {
  const open = pieces.find(({ role }) => role === 'open');
  return { glyph: '  ', paper: (open ? lookOf(open) : ROLES.open).paper };
}

/** Characters written over what is there, with the pen of a look. */
export function lettering({ ink, basic }: Look, glyph: string): Look {
  return { glyph, ink, basic };
}
