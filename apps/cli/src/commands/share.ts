import { makeLink } from '@tileturn/shell/link';
import { openLevel } from '../input/level.ts';
import { movesFor } from '../input/moves.ts';
import { print } from '../system/output.ts';

interface Options {
  readonly moves?: string;
  readonly site?: string;
}

export async function share(words: string[], options: Options): Promise<void> {
  const level = await openLevel(words);
  const moves = await movesFor(level, options.moves);
  print(await makeLink({ puzzle: level.puzzle(), moves }, options.site));
}
