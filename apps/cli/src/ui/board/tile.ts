// Looks, laid one over another, as the characters of one cell.

import chalk, { Chalk } from 'chalk';
import type { Theme } from '../theme.ts';
import { PALETTE } from './art.ts';
import type { Look } from './looks.ts';

/** A cell is this many rows tall, and twice as many columns wide. */
export type Scale = 1 | 2 | 3;

interface Character {
  /** Left out where the character is two pixels. */
  readonly text?: string;
  /** The look that gives its colour. */
  readonly pen?: Look;
  readonly upper: number;
  readonly lower: number;
  readonly bright?: boolean;
}

const NIGHT = 234;
// Reverse video is no colour, so NO_COLOR allows it.
export const { inverse } = new Chalk({ level: 1 });

/** Immutable. A tile remembers what was laid over it, so cells that look alike are one object. */
export class Tile {
  readonly #theme: Theme;
  readonly #rows: readonly (readonly Character[])[];
  readonly #layered = new WeakMap<Look, Tile>();

  private constructor(theme: Theme, rows: readonly (readonly Character[])[]) {
    this.#theme = theme;
    this.#rows = rows;
  }

  static blank(scale: Scale, theme: Theme): Tile {
    const row = Array<Character>(2 * scale).fill({ upper: NIGHT, lower: NIGHT });
    return new Tile(theme, Array<Character[]>(scale).fill(row));
  }

  /** The rows of tiles that stand side by side, with their colour codes. */
  static lines(tiles: readonly Tile[]): string[] {
    const draw = tiles[0]!.#theme.painted ? paint : write;
    return tiles[0]!.#rows.map((_, y) => draw(tiles.flatMap((tile) => tile.#rows[y]!)));
  }

  with(look: Look): Tile {
    let tile = this.#layered.get(look);
    if (!tile) this.#layered.set(look, (tile = new Tile(this.#theme, this.#draw(look))));
    return tile;
  }

  #draw(look: Look): Character[][] {
    const { painted, ascii } = this.#theme;
    const scale = this.#rows.length;
    const art = painted && !ascii ? look.art?.[scale - 2] : undefined;
    const glyph = (ascii && look.ascii) || look.glyph;
    return this.#rows.map((row, y) =>
      row.map((below, x): Character => {
        if (art) {
          const [upper, lower] = [0, 1].map((half) => PALETTE[art[2 * y + half]![x]!]);
          if (upper === undefined && lower === undefined) return below;
          return { upper: upper ?? below.upper, lower: lower ?? below.lower };
        }
        const ground = groundOf(look, below);
        const place = look.tiled ? x % 2 : y === scale >> 1 ? x - scale + 1 : -1;
        const text = glyph[place] ?? ' ';
        return text === ' ' ? ground : { ...ground, text, pen: look };
      }),
    );
  }
}

function groundOf(look: Look, below: Character): Character {
  const { paper, tint, bright } = look;
  if (paper !== undefined) return { upper: paper, lower: paper, bright, pen: look };
  if (tint === undefined) return below;
  return { ...below, upper: tint, lower: tint, bright: bright ? !below.bright : below.bright };
}

/** Only changes of colour get a code. Ink reads every code of every frame, and closes them itself. */
function paint(characters: readonly Character[]): string {
  let [line, inkNow, paperNow] = ['', -1, -1];
  for (const { text, pen, upper, lower } of characters) {
    const ink = text ? pen?.ink : upper === lower ? undefined : upper;
    if (ink !== undefined && ink !== inkNow) line += `\x1b[38;5;${(inkNow = ink)}m`;
    if (lower !== paperNow) line += `\x1b[48;5;${(paperNow = lower)}m`;
    line += text ?? (upper === lower ? ' ' : '▀');
  }
  return line;
}

/** For terminals with 16 colours or none. */
function write(characters: readonly Character[]): string {
  return characters
    .map(({ text = ' ', pen, bright }) => {
      const coloured = pen?.basic ? chalk[pen.basic].bold(text) : text;
      return bright ? inverse(coloured) : coloured;
    })
    .join('');
}
