import type { Command } from 'commander';
import { levelCommand, MOVES, OVERWRITE } from './usage.ts';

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
    .option('--embed', 'print the HTML of a frame that shows it in another page')
    .action(async (words, options) => (await import('../commands/share.ts')).share(words, options));

  levelCommand(
    program,
    'export',
    'write a level or a pack as a game of its own, in one HTML file',
    'my-pack --out my-game.html',
    'homework --out week-1.html --no-solutions',
  )
    .usage('[options] <LEVEL... | PACK>')
    .requiredOption('--out <FILE>', 'the file to write')
    .option('--no-solutions', 'leave out hints and the solution')
    .option(...OVERWRITE)
    .action(async (words, options) =>
      (await import('../commands/export.ts')).exportCommand(words, options),
    );
}
