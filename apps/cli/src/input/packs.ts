// The readers of packs, in a module that is loaded on demand: one level's files need none of them.
export { packOfLevel } from '@tileturn/shell/export';
export { packIn } from '@tileturn/shell/opening';
export { levelsInSet, puzzleFrom } from '@tileturn/shell/packs';
