import type { Command } from 'commander';
import { JSON_OUTPUT, OVERWRITE } from './usage.ts';

export function addKeeping(program: Command): void {
  program
    .command('progress')
    .description('show, export or merge your progress')
    .option('--export <FILE>', 'write it all to a file')
    .option('--import <FILE>', 'add all that a file holds')
    .option(...OVERWRITE)
    .option(...JSON_OUTPUT)
    .action(async (options) => (await import('../commands/progress.ts')).progress(options));
}
