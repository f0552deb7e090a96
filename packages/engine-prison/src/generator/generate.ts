import {
  generateWith,
  lack,
  Survey,
  type Brief,
  type Designer,
  type Generated,
  type GenerateOptions,
  type Generator,
  type Playable,
  type Random,
} from '@tileturn/core';
import { modelOf } from '../grade-model.ts';
import { writeLevel } from '../level.ts';
import { startOf, type State } from '../state.ts';
import { Changes } from './changes.ts';
import { cropped, levelOf, ORIGINAL_SIZE, type Design, type Room } from './design.ts';
import { blockedGuards, bumps, DRIFT, IDEAS, THIN_WALLS } from './ideas.ts';

interface Recipe {
  /** Columns and rows to choose from, all odd. */
  readonly widths: readonly number[];
  readonly heights: readonly number[];
  readonly par: readonly [lowest: number, highest: number];
  readonly guards: readonly [fewest: number, most: number];
  /** The most turns of a shortest win that may be mere waiting. */
  readonly waits: number;
}

/** By difficulty, from 1 up. */
const RECIPES: readonly Recipe[] = [
  { widths: [15, 17], heights: [7, 9], par: [18, 30], guards: [2, 2], waits: 5 },
  { widths: [15, 17, 19], heights: [7, 9, 11], par: [22, 40], guards: [2, 3], waits: 8 },
  { widths: [15, 17, 19], heights: [9, 11], par: [26, 50], guards: [3, 4], waits: 10 },
  { widths: [15, 17, 19], heights: [9, 11, 13], par: [28, 58], guards: [3, 5], waits: 12 },
  { widths: [15, 17, 19], heights: [9, 11, 11, 13], par: [30, 70], guards: [3, 6], waits: 16 },
];

/** The turns for which the player can stay at the start and watch. */
const SAFE_TURNS = 8;
/** What a fault and each missing move or idle turn count against a design, in grades. */
const FAULT = 0.3;
const MOVE = 0.05;

const GENERATOR: Generator<Design, State, [map: string, guards: string]> = {
  ideas: IDEAS,
  maxStates: 2_800_000,
  designer,
  write(design, classic) {
    const level = levelOf(classic ? { ...design, ...ORIGINAL_SIZE } : cropped(design))!;
    return {
      files: writeLevel(level),
      par: new Survey(modelOf(level), startOf(level), Infinity, Infinity).par!,
    };
  },
};

/** A winnable level of the asked difficulty. The same options always give the same level. */
export function generate(options: GenerateOptions): Generated<[map: string, guards: string]> {
  return generateWith(GENERATOR, options);
}

function designer(
  { difficulty, classic, idea }: Brief<State>,
  random: Random,
): Designer<Design, State> {
  const recipe = RECIPES[difficulty - 1]!;
  const changes = new Changes(random, {
    sentries: !classic,
    drifters: idea === DRIFT,
    galleries: idea === THIN_WALLS,
  });
  return {
    maxPar: recipe.par[1],
    sketches: 1,
    sketch: () =>
      classic
        ? changes.sketch(ORIGINAL_SIZE.width - 1, ORIGINAL_SIZE.height - 1)
        : changes.sketch(random.pick(recipe.widths), random.pick(recipe.heights)),
    vary: (design) => changes.vary(design),
    build(design) {
      const level = levelOf(design);
      return level && { model: modelOf(level), start: startOf(level) };
    },
    isPresentable: ({ patrols }, level) =>
      patrols.length <= recipe.guards[1] && hasFairStart(level),
    shortfall({ patrols }, survey) {
      const par = survey.par!;
      const guards = lack(patrols.length, recipe.guards[0]);
      const isTangled =
        difficulty < 3 && survey.firstWin().some((turn) => blockedGuards(turn).length > 0);
      const isAWalk = par === survey.model.estimate(survey.start);
      const faults = guards + Number(isTangled) + Number(isAWalk);
      const mostBumps = par - survey.fewest((turn) => !bumps(turn));
      const waiting = Math.max(0, mostBumps - recipe.waits);
      return FAULT * faults + MOVE * (waiting + lack(par, recipe.par[0]));
    },
    size: ({ rooms, patrols }) => rooms.length + patrols.length,
    withoutEachPiece: (design) =>
      eachLeftOut(design.patrols).map((patrols) => ({ ...design, patrols })),
    withoutEachDetail: (design) =>
      [...eachLeftOut(design.rooms), ...eachShortened(design.rooms)].map((rooms) => ({
        ...design,
        rooms,
      })),
  };
}

function eachLeftOut<T>(items: readonly T[]): T[][] {
  return items.map((item) => items.filter((each) => each !== item));
}

/** The rooms with each corridor cut back at either end, in turn. */
function eachShortened(rooms: readonly Room[]): Room[][] {
  return rooms.flatMap((room, index) => {
    const { top, left, bottom, right } = room;
    const cuts = [
      ...(top === bottom ? [{ left: left + 2 }, { right: right - 2 }] : []),
      ...(left === right ? [{ top: top + 2 }, { bottom: bottom - 2 }] : []),
    ];
    return cuts.map((cut) => rooms.with(index, { ...room, ...cut }));
  });
}

/** The exit can be walked to, and the player has time to watch. */
function hasFairStart({ model, start }: Playable<State>): boolean {
  let now: State | undefined = start;
  // The start is at the left edge, so this move bumps.
  for (let turn = 0; now && turn < SAFE_TURNS; turn++) now = model.after(now, 'L');
  return now !== undefined && model.estimate(start) > 0;
}
