import type { Command } from 'commander';
import { JSON_OUTPUT, levelCommand } from './usage.ts';

export function addSolving(program: Command): void {
  levelCommand(
    program,
    'solve',
    'print a shortest win',
    'prison map.txt guards.txt',
    'mario 3 --all-coins',
  )
    .option('--all-coins', 'count only wins that hold every coin')
    .option(...JSON_OUTPUT)
    .action(async (words, options) => (await import('../commands/solve.ts')).solve(words, options));

  program
    .command('generate')
    .description('make a level, or a pack of them, that can be won')
    .argument('<GAME>', 'mario or prison')
    .option('--seed <TEXT>', 'the same seed and difficulty give the same level')
    .option('--difficulty <1-5>', 'how hard; with --count, a range such as 2..4', '3')
    .option('--count <N>', 'make a pack of this many levels; needs --out')
    .option('--classic', 'keep to what the original programs accept')
    .option('--out <DIR>', 'save the files in this folder; nothing is overwritten')
    .option(...JSON_OUTPUT)
    .action(async (id, options) => (await import('../commands/generate.ts')).generate(id, options));
}
