import type { ListedLevel } from '@tileturn/shell/packs';
import { isLevel, open } from './level.ts';
import { levelsInSet } from './packs.ts';
import { targetOf } from './target.ts';

/** The levels of any PACK or LEVEL, in order. A level set is read as they are taken, and only once. */
export async function levelsOf(words: readonly string[]): Promise<Iterable<ListedLevel>> {
  const target = targetOf(words);
  if (target.kind === 'level-set') return levelsInSet(target.reader.lines(), target.file.name);
  const opened = await open(target);
  return (isLevel(opened) ? [opened.puzzle()] : opened.pack.levels).map((level) => {
    const { key = '', game, title, files } = level;
    return { id: key, game, title, files, problem: 'problem' in level ? level.problem : undefined };
  });
}
