// What the command accepts. Each command's code is loaded only when it runs.

import { DIFFICULTIES, printable } from '@tileturn/core';
import { Command, Option } from 'commander';
import { description, version } from '../package.json' with { type: 'json' };
import { hasTerminal } from './system/output.ts';

const LEVEL_HELP = `
A LEVEL is one of:
  mario FILE          a level file
  prison MAP GUARDS   a map file and a guards file
  prison DIR          a folder that holds map.txt and guards.txt
  GAME NUMBER         a campaign level; GAME is mario or prison
  GAME daily          the level of the day
  LINK                a share link, in quotes`;

const MAIN_HELP = `${LEVEL_HELP}

Examples:
  tileturn                        open the menu
  tileturn play prison 1
  tileturn solve mario level.txt --all-coins
  tileturn replay prison daily --moves "UURR DD" --watch
  tileturn check homework/ --json
  tileturn generate prison --difficulty 4 --out my-level

Exit codes: 0 done, won or solved; 1 not won or unsolvable;
            2 bad input or usage; 3 the solver gave up.`;

const JSON_OUTPUT = ['--json', 'print the result as JSON'] as const;
const MOVES = ['--moves <TEXT>', 'the moves, or - to read them from standard input'] as const;

const program = new Command('tileturn')
  .description(`${description}.`)
  .version(version)
  .option('--ascii', 'draw with ASCII characters only')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({
    outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
  })
  .showHelpAfterError('Run "tileturn --help" for usage.')
  .addHelpText('after', MAIN_HELP)
  .exitOverride();

function levelCommand(name: string, summary: string, ...examples: string[]): Command {
  const lines = examples.map((example) => `\n  tileturn ${name} ${example}`).join('');
  return program
    .command(name)
    .description(summary)
    .argument('<LEVEL...>')
    .addHelpText('after', `${LEVEL_HELP}\n\nExamples:${lines}`);
}

levelCommand('play', 'play a level', 'mario 1', 'prison my-level --reload')
  .option('--plain', 'play line by line in plain text, for pipes and screen readers')
  .option('--reload', 'reload the level whenever its file is saved')
  .action(async (words, _, command: Command) =>
    (await import('./commands/play.ts')).play(words, command.optsWithGlobals()),
  );

program
  .command('classic')
  .description('play the original Sudo Mario Bros prompt game')
  .argument('[FILE]', 'a level file, or the number of a campaign level')
  .action(async (file) => (await import('./commands/classic.ts')).classic(file));

levelCommand('replay', 'apply moves and print the outcome', 'mario 1 --moves rrrar', 'LINK --watch')
  .option(...MOVES)
  .option('--watch', 'show the moves one by one')
  .option(...JSON_OUTPUT)
  .action(async (words, _, command: Command) =>
    (await import('./commands/replay.ts')).replay(words, command.optsWithGlobals()),
  );

levelCommand('solve', 'print a shortest win', 'prison map.txt guards.txt', 'mario 3 --all-coins')
  .option('--all-coins', 'count only wins that hold every coin')
  .option(...JSON_OUTPUT)
  .action(async (words, options) => (await import('./commands/solve.ts')).solve(words, options));

levelCommand('check', 'validate and solve a level, or all in a folder', 'mario a.txt', 'homework/')
  .usage('[options] <LEVEL... | DIR>')
  .option(...JSON_OUTPUT)
  .action(async (words, options) => (await import('./commands/check.ts')).check(words, options));

program
  .command('generate')
  .description('make a level that can be won')
  .argument('<GAME>', 'mario or prison')
  .option('--seed <TEXT>', 'the same seed and difficulty give the same level')
  .addOption(
    new Option('--difficulty <1-5>', 'how hard').choices(DIFFICULTIES.map(String)).default('3'),
  )
  .option('--out <DIR>', 'save the files in this folder; nothing is overwritten')
  .option(...JSON_OUTPUT)
  .action(async (id, options) => (await import('./commands/generate.ts')).generate(id, options));

levelCommand('share', 'print a link that holds a level and moves', 'mario a.txt --moves rrar')
  .option(...MOVES)
  .option('--site <URL>', 'where the site is hosted (default: where "npm run web" serves it)')
  .action(async (words, options) => (await import('./commands/share.ts')).share(words, options));

// A command of its own, because an action on the program would take mistyped commands for arguments.
program
  .command('menu')
  .description('open the menu (the default)')
  .action(async (_, command: Command) => {
    if (!hasTerminal()) return program.outputHelp();
    await (await import('./ui/start.ts')).openMenu(command.optsWithGlobals());
  });

export async function run(words: string[]): Promise<void> {
  const bare = words.every((word) => word === '--ascii');
  await program.parseAsync(bare ? ['menu', ...words] : words, { from: 'user' });
}
