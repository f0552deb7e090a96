import { Option, type Command } from 'commander';
import { JSON_OUTPUT, levelCommand, OVERWRITE } from './usage.ts';

export function addPacking(program: Command): void {
  levelCommand(
    program,
    'check',
    'validate, solve and grade a level or a pack',
    'a.txt',
    'homework/',
  )
    .usage('[options] <LEVEL... | PACK>')
    .option(...JSON_OUTPUT)
    .action(async (words, options) => (await import('../commands/check.ts')).check(words, options));

  program
    .command('pack')
    .description('write a pack as one file')
    .argument('<DIR>', 'a folder of levels, or any other PACK')
    .requiredOption('--out <FILE>', 'the file to write')
    .option(...OVERWRITE)
    .action(async (word, options) => (await import('../commands/pack.ts')).pack(word, options));

  program
    .command('mark')
    .description('replay the wins in some files against a pack, and print who won what')
    .argument('<PACK>')
    .argument('<FILE...>', 'progress exports, or texts with links in them')
    .addOption(new Option('--csv', 'print the table for a spreadsheet').conflicts('json'))
    .option(...JSON_OUTPUT)
    .action(async (word, files, options) =>
      (await import('../commands/mark.ts')).mark(word, files, options),
    );
}
