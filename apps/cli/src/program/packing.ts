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

  levelCommand(
    program,
    'unpack',
    'write a level or a pack as files',
    'mario 3 --out my-level',
    'LINK --out week-1',
  )
    .usage('[options] <LEVEL... | PACK>')
    .requiredOption('--out <DIR>', 'the folder to write; for a level also one file, as in yard.txt')
    .option('--overwrite', 'replace files that exist')
    .action(async (words, options) =>
      (await import('../commands/unpack.ts')).unpack(words, options),
    );

  program
    .command('mark')
    .description('replay hand-ins or answers against a pack, and print who won what')
    .argument('<PACK>')
    .argument('<FILE...>', 'hand-ins (files, folders of them or links), or answers as JSON lines')
    .addOption(new Option('--csv', 'print the table for a spreadsheet').conflicts('json'))
    .option(...JSON_OUTPUT)
    .action(async (word, files, options) =>
      (await import('../commands/mark.ts')).mark(word, files, options),
    );
}
