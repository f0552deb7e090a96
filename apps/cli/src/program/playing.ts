import { Option, type Command } from 'commander';
import { JSON_OUTPUT, levelCommand, MOVES } from './usage.ts';

export function addPlaying(program: Command): void {
  levelCommand(
    program,
    'play',
    'play a level or a pack',
    'mario 1',
    'my-pack',
    'prison my-level --reload',
  )
    .usage('[options] <LEVEL... | PACK>')
    .option('--plain', 'play line by line in plain text, for pipes and screen readers')
    .option('--reload', 'reload the level whenever its file is saved')
    .addOption(
      new Option('--json', 'answer each line of moves with a line of JSON a turn').conflicts([
        'plain',
        'reload',
      ]),
    )
    .addOption(
      new Option(
        '--keep-open',
        'with --json: go on after the game ends, to allow a restart',
      ).implies({ json: true }),
    )
    .action(async (words, { json, keepOpen }, command: Command) =>
      json
        ? (await import('../commands/play-json.ts')).playJson(words, keepOpen)
        : (await import('../commands/play.ts')).play(words, command.optsWithGlobals()),
    );

  program
    .command('classic')
    .description('play the original Sudo Mario Bros prompt game')
    .argument('[FILE]', 'a level file, or the number of a campaign level')
    .action(async (file) => (await import('../commands/classic.ts')).classic(file));

  levelCommand(
    program,
    'replay',
    'apply moves and print the outcome',
    'mario 1 --moves rrrar',
    'LINK --watch',
  )
    .option(...MOVES)
    .option('--watch', 'show the moves one by one')
    .option('--trace', 'print every turn')
    .option(...JSON_OUTPUT)
    .action(async (words, _, command: Command) =>
      (await import('../commands/replay.ts')).replay(words, command.optsWithGlobals()),
    );
}
