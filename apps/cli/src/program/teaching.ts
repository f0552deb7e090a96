import type { Command } from 'commander';
import { JSON_OUTPUT } from './usage.ts';

export function addTeaching(program: Command): void {
  program
    .command('cases')
    .description('give small games that show every rule of the original program')
    .argument('<GAME>', 'mario or prison')
    .option('--out <DIR>', 'save them with their expected output; nothing is overwritten')
    .option(...JSON_OUTPUT)
    .action(async (id, options) => (await import('../commands/cases.ts')).cases(id, options));
}
