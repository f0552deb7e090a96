import { grouped, plural, samePoint, type Game, type Input, type Point } from '@tileturn/core';
import type { Chance, CoinLoss, Hint } from '../analysis/hint.ts';
import { firstLeg, type Leg } from './leg.ts';
import { NOT_SOLVED, type Message } from './messages.ts';
import { describeWay, streaksIn } from './spoken/words.ts';

/** What a hint shows at one of its steps. */
export interface Advice {
  /** Asking again goes from `loss` to `nudge` to `route`. `none` has no win to lead to. */
  readonly step: 'loss' | 'nudge' | 'route' | 'none';
  readonly message: Message;
  /** The cells to mark: the lost coins, or else the piece or place that matters next. */
  readonly marks: readonly Point[];
  /** Only at `route`: the cells from the player to the mark, and the first input on the way. */
  readonly route?: readonly Point[];
  readonly input?: Input;
  /** The last turn at which a win, or every coin, could be had. */
  readonly rewindTo?: number;
}

type Win = Extract<Hint, { result: 'win' }>;

/** The runs of like moves that a route spells out. */
const MOST_RUNS = 4;
const MOST_NAMED = 2;

/** A hint as the player unfolds it and follows it. */
export class Guidance {
  /** Left out until the player asks. */
  advice: Advice | undefined;
  readonly #game: Game;
  #state: unknown;
  #hint: Hint;
  #leg: Leg | undefined;

  constructor(game: Game, state: unknown, hint: Hint) {
    this.#game = game;
    this.#state = state;
    this.#hint = hint;
  }

  /** Whether the hint tells the player anything. */
  get helps(): boolean {
    return this.#hint.result !== 'gave-up';
  }

  /** Shows the next step. */
  unfold(): void {
    const hint = this.#hint;
    const step = this.advice?.step;
    if (hint.result === 'gave-up')
      this.advice = { step: 'none', message: NOT_SOLVED['gave-up'], marks: [] };
    else if (hint.result === 'unsolvable') this.advice = hopeless(hint.chance);
    else if (hint.loss && !step) this.advice = this.#describeLoss(hint.loss);
    else this.#show(hint, step === 'nudge' || step === 'route' ? 'route' : 'nudge');
  }

  /** Keeps up with a move. False if it leaves the way that the hint knows. */
  follow(move: string): boolean {
    const [game, hint, state] = [this.#game, this.#hint, this.#state];
    if (hint.result !== 'win' || hint.moves.length <= 1) return false;
    if (game.inputFor(state, move) !== game.inputFor(state, hint.moves[0]!)) return false;

    const step = this.advice?.step;
    const leg = this.#leg;
    const rest = { ...hint, moves: hint.moves.slice(1), loss: step ? undefined : hint.loss };
    this.#state = game.step(state, move);
    this.#hint = rest;
    this.#leg = this.advice = undefined;
    if (leg && leg.steps.length > 1 && (step === 'nudge' || step === 'route')) {
      this.#leg = { ...leg, steps: leg.steps.slice(1), points: leg.points.slice(1) };
      this.#show(rest, step);
    }
    return true;
  }

  #show({ moves, proved }: Win, step: 'nudge' | 'route'): void {
    const leg = (this.#leg ??= firstLeg(this.#game, this.#state, moves));
    const doubt = proved ? '' : ' (not proved the best)';
    const text =
      step === 'nudge'
        ? `Hint${doubt}: ${nudge(this.#game, leg)}.`
        : `Hint${doubt}: ${spellOut(this.#game, leg)}. A win is ${plural(moves.length, 'move')} away.`;
    const way = step === 'route' && { route: leg.points, input: leg.steps[0]!.input };
    this.advice = { step, message: { text, tone: 'good' }, marks: [leg.target], ...way };
  }

  #describeLoss({ coins, chance }: CoinLoss): Advice {
    const { focus } = this.#game.scene(this.#state);
    const places = coins.slice(0, MOST_NAMED).map((coin) => describeWay(focus, coin));
    let lost = 'No run from here holds every coin.';
    if (coins.length === 1) lost = `The coin ${places[0]} is lost.`;
    if (coins.length > 1)
      lost = `${plural(coins.length, 'coin')} are lost: one ${places.join(', one ')}${coins.length > MOST_NAMED ? ', and more' : ''}.`;
    const text = `${lost} All could ${chance.isLast ? 'last' : 'still'} be had at ${when(chance)}.`;
    return { step: 'loss', message: { text, tone: 'bad' }, marks: coins, rewindTo: chance.turn };
  }
}

function hopeless(chance: Chance | undefined): Advice {
  const text = chance
    ? `No win is left from here. ${chance.isLast ? 'The last chance was' : 'There was still one'} at ${when(chance)}.`
    : 'No win is possible from here.';
  return { step: 'none', message: { text, tone: 'bad' }, marks: [], rewindTo: chance?.turn };
}

function when({ turn }: Chance): string {
  return turn === 0 ? 'the start' : `move ${grouped(turn)}`;
}

function nudge(game: Game, { steps, points, target, piece, deed }: Leg): string {
  const from = points[0]!;
  const isHere = samePoint(from, target);
  const what = `the ${piece?.name ?? 'place'} ${describeWay(from, target)}`;
  const where = isHere ? 'where you are' : `at ${what}`;
  if (deed === 'retreat') return `turn back to the checkpoint ${isHere ? 'from here' : where}`;
  if (deed === 'act') return `${game.inputs.act} ${piece ? what : where}`;
  const go = isHere ? 'step away, and come back here' : `make for ${what}`;
  const waits = steps.map(({ input }) => input === 'act');
  if (!waits.includes(true)) return go;
  const wait = game.inputs.act!;
  if (!waits.includes(false)) return `${wait} where you are`;
  return waits[0] ? `${wait} where you are, then ${go}` : `${go}, and ${wait} on the way`;
}

/** Like "wait 3 times, then go right 4 times". */
function spellOut(game: Game, { steps }: Leg): string {
  const runs = streaksIn(
    steps.map(({ move, input }) => (input === 'act' ? game.inputs.act : game.moves[move])!),
  );
  const told = runs
    .slice(0, MOST_RUNS)
    .map(({ value, count }) => (count > 1 ? `${value} ${count} times` : value));
  if (runs.length > MOST_RUNS) return `${told.join(', ')}, and on`;
  const last = told.pop()!;
  return told.length > 0 ? `${told.join(', ')}, then ${last}` : last;
}
