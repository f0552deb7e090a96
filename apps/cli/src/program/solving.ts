import { Option, type Command } from 'commander';
import { JSON_OUTPUT, levelCommand, MOVES } from './usage.ts';

const GENERATE_EXAMPLES = `
Examples:
  tileturn generate mario --seed tuesday --difficulty 4
  tileturn generate prison --count 10 --difficulty 1..5 --out my-pack
  tileturn generate prison --count 10000 --jsonl --quick --split train > train.jsonl`;

export function addSolving(program: Command): void {
  levelCommand(
    program,
    'solve',
    'print a shortest win',
    'prison map.txt guards.txt',
    'mario 3 --all-coins',
    'prison 4 --moves RRDD',
  )
    .option('--all-coins', 'count only wins that hold every coin')
    .option(MOVES[0], 'solve from the position after these moves; - reads standard input')
    .option(...JSON_OUTPUT)
    .action(async (words, options) => (await import('../commands/solve.ts')).solve(words, options));

  program
    .command('generate')
    .description('make a level, a pack or a level set that can be won')
    .argument('<GAME>', 'mario or prison')
    .option('--seed <TEXT>', 'the same seed and options give the same levels')
    .option(
      '--difficulty <1-5>',
      'how hard (default: 3, or any with --quick); with --count, a range such as 2..4',
    )
    .option('--count <N>', 'make this many levels; needs --out or --jsonl')
    .option('--quick', 'make plainer levels, over a hundred times as fast')
    .addOption(
      new Option('--split <PART>', 'keep to one part; no level is in both').choices([
        'train',
        'test',
      ]),
    )
    .option('--classic', 'keep to what the original programs accept')
    .option('--out <DIR>', 'save the files in this folder; nothing is overwritten')
    .option(...JSON_OUTPUT)
    .addOption(
      new Option('--jsonl', 'print a level set: a line of JSON for each level').conflicts([
        'out',
        'json',
      ]),
    )
    .addHelpText('after', GENERATE_EXAMPLES)
    .action(async (id, options) => (await import('../commands/generate.ts')).generate(id, options));
}
