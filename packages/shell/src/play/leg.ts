import {
  samePoint,
  type Game,
  type Input,
  type Piece,
  type Point,
  type Scene,
} from '@tileturn/core';

/** The first part of a win, up to the next thing that matters. A hint gives away no more. */
export interface Leg {
  readonly steps: readonly { readonly move: string; readonly input: Input }[];
  /** The player's cell now, and after each step. */
  readonly points: readonly Point[];
  readonly target: Point;
  /** What is there, if it is more than a place. */
  readonly piece: Piece | undefined;
  /** What the last move is for, if it is more than a step. */
  readonly deed: 'act' | 'retreat' | undefined;
}

/** How far to look for an item or a deed. */
const FARTHEST = 64;
/** With neither in sight, a leg has this many steps besides waits, as the whole way would teach nothing. */
const PLAIN_LEG = 8;

export function firstLeg(game: Game, start: unknown, moves: string): Leg {
  const near = moves.slice(0, FARTHEST);
  const leg = legWithin(game, start, near, FARTHEST);
  const isPlain = !leg.deed && (!leg.piece || leg.piece.role === 'goal');
  return isPlain ? legWithin(game, start, near, PLAIN_LEG) : leg;
}

function legWithin(game: Game, start: unknown, moves: string, mostSteps: number): Leg {
  const steps: Leg['steps'][number][] = [];
  let state = start;
  let before = game.scene(state);
  let after = before;
  const points = [before.focus];
  for (const move of moves) {
    const input = game.inputFor(state, move);
    steps.push({ move, input });
    before = after;
    after = game.scene((state = game.step(state, move)));
    if (input === 'checkpoint' || after.event?.tone === 'bad')
      return { steps, points, target: before.focus, piece: undefined, deed: 'retreat' };
    points.push(after.focus);
    // A wait is an event too, but gains nothing, so the leg goes on.
    if (after.event?.tone === 'good') break;
    if (input !== 'act' && --mostSteps === 0) break;
  }
  const target = after.event?.strike?.to ?? after.focus;
  const piece = after.event && pieceAt(before, target);
  return { steps, points, target, piece, deed: after.event?.strike && 'act' };
}

/** The item, enemy or goal in a cell. */
function pieceAt(scene: Scene, at: Point): Piece | undefined {
  if (samePoint(at, scene.focus)) return undefined;
  const { cells, sprites } = scene.look({ ...at, width: 1, height: 1 });
  const { piece } = sprites[0] ?? cells[0]![0]!;
  return piece.role === 'open' ? undefined : piece;
}
