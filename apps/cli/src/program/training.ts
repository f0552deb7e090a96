import type { Command } from 'commander';

const ENV_HELP = `
It is meant to be started by a program, such as the Python package, and speaks
a binary protocol. Both are in docs/training.md.

Example:
  tileturn env prison --levels train.jsonl --count 1024 --view 7`;

export function addTraining(program: Command): void {
  program
    .command('env')
    .description('serve many games to an agent, over standard input and output')
    .argument('<GAME>', 'mario or prison')
    .option('--levels <PACK>', "a level set or any other pack (default: the game's campaign)")
    .option('--count <N>', 'how many games are stepped together (default: 1)')
    .option('--view <N>', 'the odd side of the square seen around the player (default: the board)')
    .option('--max-turns <N>', 'cut a game short after so many turns')
    .option('--seed <TEXT>', 'decides which levels are drawn (default: 0)')
    .option('--rewards <JSON>', 'what a turn earns, such as {"win":1,"turn":-0.01}')
    .option(
      '--autoreset <WHEN>',
      'replace a game that has ended in the same-step or next-step',
      'same-step',
    )
    .option('--cache-bytes <N>', 'the memory for making turns and the oracle quicker')
    .option('--max-states <N>', 'the oracle gives up on a search after so many states')
    .addHelpText('after', ENV_HELP)
    .action(async (id, options) => (await import('../commands/env.ts')).serveEnv(id, options));
}
