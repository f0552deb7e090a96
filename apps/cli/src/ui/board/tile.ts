// Looks, laid one over another, as the characters of one cell.

import chalk, { Chalk, type ForegroundColorName } from 'chalk';
import type { Theme } from '../theme.ts';
import { PALETTE } from './art.ts';
import type { Look } from './looks.ts';

/** A cell is this many rows tall, and twice as many columns wide. */
export type Scale = 1 | 2 | 3;

interface Character {
  /** Left out where the character is two pixels. */
  readonly text?: string;
  /** The look that the text came from. */
  readonly pen?: Look;
  readonly upper: number;
  readonly lower: number;
  readonly bright?: boolean;
}

/** Characters in one style. Neighbours share their escape codes, which keeps a frame quick. */
interface Run {
  text: string;
  readonly ink?: number;
  readonly paper?: number;
  readonly basic?: ForegroundColorName;
  readonly bright?: boolean;
}

const NIGHT = 234;
// Reverse video is no colour, so NO_COLOR allows it.
const { inverse } = new Chalk({ level: 1 });

/** Immutable. A tile remembers what was laid over it, so cells that look alike are one object. */
export class Tile {
  readonly #theme: Theme;
  readonly #rows: readonly (readonly Character[])[];
  readonly #layered = new WeakMap<Look, Tile>();
  #runs: Run[][] | undefined;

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
    return tiles[0]!.#rows.map((_, y) => paint(tiles.flatMap((tile) => tile.#toRuns()[y]!)));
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

  #toRuns(): Run[][] {
    const { painted } = this.#theme;
    return (this.#runs ??= this.#rows.map((row) =>
      row.map(({ text, pen, upper, lower, bright }): Run => {
        if (!painted) return { text: text ?? ' ', basic: pen?.basic, bright };
        if (text) return { text, ink: pen?.ink, paper: lower };
        return upper === lower
          ? { text: ' ', paper: lower }
          : { text: '▀', ink: upper, paper: lower };
      }),
    ));
  }
}

function groundOf({ paper, tint, bright }: Look, below: Character): Character {
  if (paper !== undefined) return { upper: paper, lower: paper, bright };
  if (tint === undefined) return below;
  return { ...below, upper: tint, lower: tint, bright: bright ? !below.bright : below.bright };
}

function paint(characters: readonly Run[]): string {
  const runs: Run[] = [];
  for (const next of characters) {
    const run = runs.at(-1);
    const { ink, paper, basic, bright } = next;
    if (
      run &&
      run.ink === ink &&
      run.paper === paper &&
      run.basic === basic &&
      run.bright === bright
    )
      run.text += next.text;
    else runs.push({ ...next });
  }
  return runs.map(styled).join('');
}

function styled({ text, ink, paper, basic, bright }: Run): string {
  if (ink !== undefined) text = chalk.ansi256(ink)(text);
  if (paper !== undefined) text = chalk.bgAnsi256(paper)(text);
  if (basic) text = chalk[basic].bold(text);
  return bright ? inverse(text) : text;
}
