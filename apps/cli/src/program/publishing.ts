import type { Command } from 'commander';
import { levelCommand, MOVES } from './usage.ts';

export function addPublishing(program: Command): void {
  levelCommand(
    program,
    'share',
    'print a link to a level or a pack',
    'a.txt --moves rrar',
    'my-pack',
  )
    .usage('[options] <LEVEL... | PACK>')
    .option(...MOVES)
    .option('--site <URL>', 'where the site is hosted (default: TILETURN_SITE)')
    .action(async (words, options) => (await import('../commands/share.ts')).share(words, options));
}
