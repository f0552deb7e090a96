import { fileURLToPath } from 'node:url';
import { folderAt } from '../src/disk/level-folder.ts';
import { packFromFolder } from '../src/packs/index.ts';

/** The levels of a built-in pack, read from its folder. */
export function packNamed(id) {
  const folder = fileURLToPath(new URL(`../../../levels/${id}`, import.meta.url));
  return packFromFolder(folderAt(folder)).levels;
}

/** What the solver and the measure say of a winnable level. */
export function factsOf(game, search, files) {
  const start = game.load(...files);
  const rows = game.render(start);
  const { moves } = search.solve(start);
  const { par, idle, allCoins = 'solved' } = search.analyse(start);
  const isCompact = rows.length <= 14 && rows[0].length <= 20;
  return { moves, par, idle, allCoins, isCompact, ...search.grade(start, moves) };
}
