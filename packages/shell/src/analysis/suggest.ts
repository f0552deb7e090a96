import { clamp, InputError, Random, type Files, type Grade, type Point } from '@tileturn/core';
import type { Task } from '../jobs/task.ts';
import type { Par } from '../play/stars.ts';
import { findBest } from './best.ts';
import { Edits, type Edit } from './edits.ts';
import { keyOf, routeOf } from './route.ts';

/** A level that cannot be won gets changes that make it winnable, whatever the aim. */
export type Aim = 'harder' | 'tidier';

export interface Suggestion {
  /** The changed level, which is proved winnable. */
  readonly files: Files;
  /** One line: the change and its effect. */
  readonly text: string;
  /** The cells that change. */
  readonly cells: readonly Point[];
  readonly route: readonly Point[];
  readonly par: Par;
  readonly difficulty: number;
}

/** A level with a proved par. */
interface Solved {
  readonly start: unknown;
  readonly moves: string;
  readonly par: Par;
  /** Takes many searches, so it is asked for last. */
  grade(): Grade;
}

interface Plan {
  readonly edits: readonly Edit[];
  /** How good a changed level is, higher being better; nothing if it is no gain. */
  merit(after: Solved, edit: Edit): number | undefined;
}

interface Offer {
  readonly kind: string;
  readonly merit: number;
  readonly suggestion: Suggestion;
}

type Tools = Pick<Task, 'game' | 'search'>;

const OFFERS = 4;
/** A change whose par is not proved within this is passed over. */
const BUDGET = { maxStates: 300_000 };
/** Every try reads the whole level, so a large one gets fewer. */
const TRIES = { least: 8, most: 600, cells: 1_000_000 };

/** The best few small changes. Reports the list whenever it improves. */
export async function suggest(
  task: Task<Suggestion[]>,
  files: Files,
  aim: Aim,
): Promise<Suggestion[]> {
  const { game, search } = task;
  const editor = await game.editor();
  const start = game.load(...files);
  const edits = new Edits(editor, files);
  const before = solved(task, start, {});
  if (!before && search.solve(start).result !== 'unsolvable') return [];
  const plan = before ? PLANS[aim](task, edits, before) : winnable(task, edits, start);

  const tries = clamp(TRIES.cells / search.inspector.area(start), TRIES.least, TRIES.most);
  const offers: Offer[] = [];
  let best: Suggestion[] = [];
  for (const edit of plan.edits.slice(0, tries)) {
    const changed = tryEdit(task, edit);
    const merit = changed && plan.merit(changed, edit);
    if (!changed || merit === undefined) continue;
    const { par, files } = changed;
    const suggestion = {
      files,
      text: `${edit.text}: ${describeEffect(before, changed)}.`,
      cells: edit.cells,
      route: routeOf(game, changed.start, changed.moves),
      par,
      difficulty: changed.grade().difficulty,
    };
    offers.push({ kind: edit.kind, merit, suggestion });
    best = bestFew(offers, aim === 'harder' || !before);
    if (best.includes(suggestion)) task.report(best);
  }
  return best;
}

const PLANS: Record<Aim, (tools: Tools, edits: Edits, before: Solved) => Plan> = {
  harder: ({ game }, edits, before) => ({
    edits: shuffled([...edits.around(routeOf(game, before.start, before.moves))]),
    merit(after) {
      if (after.par.perfect <= before.par.perfect || after.par.coins < before.par.coins) {
        return undefined;
      }
      // Length alone makes a level dull, so the grade decides.
      const { score } = after.grade();
      return score > before.grade().score ? score : undefined;
    },
  }),

  tidier({ search }, edits, before) {
    const { idle, lostCoins = [] } = search.analyse(before.start, BUDGET);
    const groups = [lostCoins, idle].flatMap((positions) => {
      const cells = positions.map((position) => search.inspector.pointOf(before.start, position));
      return [...(cells.length > 1 ? [cells] : []), ...cells.map((cell) => [cell])];
    });
    return {
      edits: [...groups, ...edits.clumps()].map((cells) => edits.erase(cells)),
      merit({ par, grade }, { cells }) {
        if (par.shortest !== before.par.shortest) return undefined;
        if (grade().difficulty < before.grade().difficulty) return undefined;
        // Best of all is to make it possible to hold every coin.
        if (par.coins > before.par.coins) return Infinity;
        const same = par.perfect === before.par.perfect && par.coins === before.par.coins;
        return same ? cells.length : undefined;
      },
    };
  },
};

function winnable({ game, search }: Tools, edits: Edits, start: unknown): Plan {
  const reach = search.inspector.reach(start);
  return {
    edits: shuffled(game.scene(start).goal ? [...edits.around(reach)] : edits.goals(reach)),
    merit: ({ par, grade }) => grade().score + par.perfect / 1000,
  };
}

/** Spreads the first tries over the whole level, the same way each time. */
function shuffled(edits: readonly Edit[]): Edit[] {
  return new Random('suggest').shuffled(edits);
}

function tryEdit(tools: Tools, edit: Edit): (Solved & { files: Files }) | undefined {
  try {
    const files = edit.apply();
    const level = solved(tools, tools.game.load(...files), BUDGET);
    return level && { ...level, files };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function solved(
  { game, search }: Tools,
  start: unknown,
  budget: Partial<typeof BUDGET>,
): Solved | undefined {
  const best = findBest(game, search, start, budget);
  if (best.result !== 'solved') return undefined;
  let grade: Grade | undefined;
  const shortest = (): string => (search.solve(start) as { moves: string }).moves;
  return { ...best, start, grade: () => (grade ??= search.grade(start, shortest())) };
}

/** The best of each kind of edit comes before the second best of any. */
function bestFew(offers: readonly Offer[], distinctRoutes: boolean): Suggestion[] {
  const kinds = new Set<string>();
  const routes = new Set<string>();
  const isNew = (seen: Set<string>, key: string): boolean => seen.size < seen.add(key).size;
  const ranked = offers
    .toSorted((one, other) => Number(other.merit > one.merit) - Number(other.merit < one.merit))
    .filter(
      ({ suggestion }) => !distinctRoutes || isNew(routes, suggestion.route.map(keyOf).join()),
    );
  const firsts = ranked.filter(({ kind }) => isNew(kinds, kind));
  const chosen = [...new Set([...firsts, ...ranked])].slice(0, OFFERS);
  return ranked.filter((offer) => chosen.includes(offer)).map(({ suggestion }) => suggestion);
}

function describeEffect(before: Solved | undefined, after: Solved): string {
  const { perfect, coins } = after.par;
  if (!before) return `winnable, with par ${perfect}`;
  if (coins > before.par.coins) return `one win can then hold every coin, with par ${perfect}`;
  const [was, now] = [before.grade().difficulty, after.grade().difficulty];
  const par =
    perfect === before.par.perfect
      ? `par stays ${perfect}`
      : `par goes from ${before.par.perfect} to ${perfect}`;
  return now === was ? par : `${par}; difficulty goes from ${was} to ${now}`;
}
