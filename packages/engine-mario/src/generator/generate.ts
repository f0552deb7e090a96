import {
  generateWith,
  lack,
  joinRows,
  Survey,
  type Brief,
  type Designer,
  type Generated,
  type GenerateOptions,
  type Generator,
  type Random,
  type Turn,
} from '@tileturn/core';
import { modelOf } from '../grade-model.ts';
import { naiveWins } from '../grade.ts';
import { readLevel, type Level } from '../level.ts';
import { misreadLine } from '../original-loader.ts';
import { drawRows, writeLevel } from '../render.ts';
import { startOf, type State } from '../state.ts';
import { Changes } from './changes.ts';
import { isTidy, levelOf, type Design, type Kind, type Part } from './design.ts';
import { climbsPost, footholdOf, IDEAS } from './ideas.ts';

type Range = readonly [lowest: number, highest: number];

interface Recipe {
  readonly width: Range;
  readonly shelves: Range;
  /** The least par, and the most that a run with every coin may take. */
  readonly par: Range;
  readonly coins: Range;
  readonly monsters: Range;
  /** The least that the three-star run must climb, and the least items that it must step from. */
  readonly posts: number;
  readonly footholds: number;
  /** The least runs of one move in a shortest win. With few, the wins of two levels are often alike. */
  readonly legs: number;
}

/** By difficulty, from 1 up. */
// oxfmt-ignore
const RECIPES: readonly Recipe[] = [
  { width: [15, 20], shelves: [0, 1], par: [14, 26], coins: [2, 3], monsters: [1, 2], posts: 0, footholds: 0, legs: 3 },
  { width: [14, 20], shelves: [1, 2], par: [19, 36], coins: [2, 3], monsters: [1, 3], posts: 1, footholds: 0, legs: 7 },
  { width: [13, 19], shelves: [1, 2], par: [20, 44], coins: [1, 3], monsters: [1, 4], posts: 1, footholds: 1, legs: 7 },
  { width: [13, 19], shelves: [2, 2], par: [22, 54], coins: [1, 3], monsters: [1, 5], posts: 2, footholds: 2, legs: 7 },
  { width: [14, 20], shelves: [2, 2], par: [24, 64], coins: [1, 4], monsters: [2, 6], posts: 2, footholds: 2, legs: 7 },
];

/** Monsters that are only in the way. More make a level long, and no harder. */
const MAX_OBSTACLES = 2;
/** What a missing post or foothold, a lesser fault and a missing move count against a design, in grades. */
const TRICK = 2;
const FAULT = 0.3;
const MOVE = 0.05;

const GENERATOR: Generator<Design, State, [level: string]> = {
  ideas: IDEAS,
  maxStates: 3_000_000,
  designer,
  write(design, classic) {
    const level = levelOf(design)!;
    // The pins of the daily levels hash the text as `fileOf` gives it.
    const file = classic ? cleanFileOf(level, classic) : fileOf(level, classic);
    return { files: [file], par: plainWin(level).length };
  },
};

/** A winnable level of the asked difficulty. The same options always give the same level. */
export function generate(options: GenerateOptions): Generated<[level: string]> {
  const made = generateWith(GENERATOR, options);
  const isMisread = options.classic && misreadLine(readLevel(...made.files));
  return isMisread ? generate({ ...options, seed: `${options.seed}+` }) : made;
}

function designer(
  { difficulty, classic, idea }: Brief<State>,
  random: Random,
): Designer<Design, State> {
  const recipe = RECIPES[difficulty - 1]!;
  const changes = new Changes(random, {
    classic,
    itemSteps: 0.4 + 0.2 * recipe.footholds,
    foothold: IDEAS.find((each) => each === idea)?.foothold,
  });
  // An easy level may have coins that only show the way.
  const pieces: Kind[] = difficulty < 3 ? ['monster'] : ['monster', 'coin'];
  return {
    maxPar: recipe.par[1],
    sketches: 400,
    sketch: () =>
      changes.sketch(random.between(...recipe.width), random.between(...recipe.shelves)),
    vary: (design) => changes.vary(design),
    build(design) {
      const level = levelOf(design);
      return level && { model: modelOf(level, true), start: startOf(level) };
    },
    isPresentable: (design, { start }) =>
      partsOf(design, 'coin').length <= recipe.coins[1] &&
      partsOf(design, 'monster').length <= recipe.monsters[1] &&
      isTidy(design, start.level),
    shortfall: (design, survey) => shortfall(recipe, design, survey),
    size: ({ parts }) => parts.length,
    withoutEachPiece: (design) => partsOf(design, ...pieces).map((part) => without(design, part)),
    withoutEachDetail: (design) =>
      partsOf(design, 'post', 'gap', 'step').map((part) => without(design, part)),
  };
}

function shortfall(recipe: Recipe, design: Design, survey: Survey<State>): number {
  const { start } = survey;
  const win = survey.firstWin();
  const footholds = new Set(win.map(footholdOf).filter((cell) => cell !== undefined));
  const monsters = partsOf(design, 'monster');
  const obstacles = monsters.filter(({ x, y }) => !footholds.has(x * start.level.height + y));
  const plain = plainWin(start.level);
  const legs = plain.filter(({ move }, turn) => move !== plain[turn - 1]?.move).length;

  const tricks =
    lack(survey.fewest(climbsPost), recipe.posts) + lack(footholds.size, recipe.footholds);
  const faults =
    lack(partsOf(design, 'coin').length, recipe.coins[0]) +
    lack(monsters.length, recipe.monsters[0]) +
    lack(MAX_OBSTACLES, obstacles.length) +
    lack(legs, recipe.legs) +
    partsOf(design, 'shelf').filter((shelf) => win.every(({ to }) => to.y <= shelf.y)).length +
    Number(recipe.posts > 0 && naiveWins(start));
  return TRICK * tricks + FAULT * faults + MOVE * lack(plain.length, recipe.par[0]);
}

function partsOf({ parts }: Design, ...kinds: Kind[]): Part[] {
  return parts.filter(({ kind }) => kinds.includes(kind));
}

function without(design: Design, part: Part): Design {
  return { ...design, parts: design.parts.filter((each) => each !== part) };
}

/** A shortest win, with or without coins. */
function plainWin(level: Level): Turn<State>[] {
  return new Survey(modelOf(level, false), startOf(level), Infinity, Infinity).firstWin();
}

/** With one row of sky. The original takes no "*"; ours looks better on thick ground. */
function fileOf(level: Level, classic: boolean): string {
  const rows = drawRows(startOf(level), classic ? undefined : level.start);
  while (rows[1]!.trim() === '') rows.shift();
  return joinRows((classic ? rows : [...rows, rows.at(-1)!]).map((row) => row.trimEnd()));
}

/** The same level in the form that the course's loader reads. */
export function cleanFileOf(level: Level, classic: boolean): string {
  return writeLevel(readLevel(fileOf(level, classic)));
}
