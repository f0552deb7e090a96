import {
  generateWith,
  joinRows,
  Survey,
  type Brief,
  type Designer,
  type Generated,
  type GenerateOptions,
  type Generator,
  type Random,
} from '@tileturn/core';
import { modelOf } from '../grade-model.ts';
import { naiveWins } from '../grade.ts';
import type { Level } from '../level.ts';
import { drawRows } from '../render.ts';
import { startOf, type State } from '../state.ts';
import { Changes } from './changes.ts';
import { levelOf, type Design, type Kind, type Part } from './design.ts';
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
}

/** By difficulty, from 1 up. */
const RECIPES: readonly Recipe[] = [
  {
    width: [15, 20],
    shelves: [0, 1],
    par: [14, 26],
    coins: [2, 3],
    monsters: [1, 2],
    posts: 0,
    footholds: 0,
  },
  {
    width: [14, 20],
    shelves: [1, 2],
    par: [19, 36],
    coins: [2, 3],
    monsters: [1, 3],
    posts: 1,
    footholds: 0,
  },
  {
    width: [13, 19],
    shelves: [1, 2],
    par: [20, 44],
    coins: [1, 3],
    monsters: [1, 4],
    posts: 1,
    footholds: 1,
  },
  {
    width: [13, 19],
    shelves: [2, 2],
    par: [22, 52],
    coins: [1, 3],
    monsters: [1, 5],
    posts: 2,
    footholds: 2,
  },
  {
    width: [14, 20],
    shelves: [2, 2],
    par: [26, 60],
    coins: [1, 4],
    monsters: [2, 6],
    posts: 2,
    footholds: 2,
  },
];

/** Monsters that are only in the way. More make a level long, and no harder. */
const MAX_OBSTACLES = 2;
/** What a missing post or foothold, a lesser fault and a missing move count against a design, in grades. */
const TRICK = 2;
const FAULT = 0.3;
const MOVE = 0.05;

export const GENERATOR: Generator<Design, State, [level: string]> = {
  ideas: IDEAS,
  maxStates: 3_000_000,
  designer,
  write(design, classic) {
    const level = levelOf(design)!;
    return { files: [fileOf(level, classic)], par: plainPar(level, Infinity) };
  },
};

/** A winnable level of the asked difficulty. The same options always give the same level. */
export function generate(options: GenerateOptions): Generated<[level: string]> {
  return generateWith(GENERATOR, options);
}

function designer({ difficulty, classic }: Brief<State>, random: Random): Designer<Design, State> {
  const recipe = RECIPES[difficulty - 1]!;
  const changes = new Changes(random, { classic, itemSteps: 0.4 + 0.2 * recipe.footholds });
  // An easy level may have coins that only show the way.
  const pieces: Kind[] = difficulty < 3 ? ['monster'] : ['monster', 'coin'];
  return {
    maxPar: recipe.par[1],
    sketch: () =>
      changes.sketch(random.between(...recipe.width), random.between(...recipe.shelves)),
    vary: (design) => changes.vary(design),
    build(design) {
      const isCrowded =
        partsOf(design, 'coin').length > recipe.coins[1] ||
        partsOf(design, 'monster').length > recipe.monsters[1];
      const level = isCrowded ? undefined : levelOf(design);
      return level && { model: modelOf(level, true), start: startOf(level) };
    },
    shortfall(design, survey) {
      const { start } = survey;
      const items =
        outside(recipe.coins, partsOf(design, 'coin').length) +
        outside(recipe.monsters, partsOf(design, 'monster').length);
      const win = survey.firstWin();
      const unused = partsOf(design, 'shelf').filter(
        (shelf) => !win.some(({ to }) => to.y > shelf.y),
      );
      const footholds = new Set(win.map(footholdOf).filter((cell) => cell !== undefined));
      const tricks =
        Math.max(0, recipe.posts - survey.fewest(climbsPost)) +
        Math.max(0, recipe.footholds - footholds.size);
      const obstacles = partsOf(design, 'monster').filter(
        ({ x, y }) => !footholds.has(x * start.level.height + y),
      );
      const surplus = Math.max(0, obstacles.length - MAX_OBSTACLES);
      const isTooPlain = difficulty > 1 && naiveWins(start);
      const moves = outside(recipe.par, plainPar(start.level, recipe.par[0]));
      return (
        TRICK * tricks +
        FAULT * (items + surplus + unused.length + Number(isTooPlain)) +
        MOVE * moves
      );
    },
    size: ({ parts }) => parts.length,
    withoutEachPiece: (design) => partsOf(design, ...pieces).map((part) => without(design, part)),
    withoutEachDetail: (design) =>
      partsOf(design, 'post', 'gap', 'step').map((part) => without(design, part)),
  };
}

function outside([lowest, highest]: Range, value: number): number {
  return Math.max(0, lowest - value, value - highest);
}

function partsOf({ parts }: Design, ...kinds: Kind[]): Part[] {
  return parts.filter(({ kind }) => kinds.includes(kind));
}

function without(design: Design, part: Part): Design {
  return { ...design, parts: design.parts.filter((each) => each !== part) };
}

/** The length of a shortest win with or without coins, or `limit` if that is less. */
function plainPar(level: Level, limit: number): number {
  return new Survey(modelOf(level, false), startOf(level), limit, Infinity).par ?? limit;
}

/** With one row of sky. The original wants full rows and no "*"; ours looks better on thick ground. */
function fileOf(level: Level, classic: boolean): string {
  const rows = drawRows(startOf(level), classic ? undefined : level.start);
  while (rows[1]!.trim() === '') rows.shift();
  return joinRows(classic ? rows : [...rows, rows.at(-1)!].map((row) => row.trimEnd()));
}
