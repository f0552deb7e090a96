// What the command accepts. A command's code is loaded only when it runs, but for `replay` and
// `solve`, which scripts call most and which are smaller than the cost of one more file.

import { printable } from '@tileturn/core';
import { Command, Option } from 'commander';
import { description, version } from '../package.json' with { type: 'json' };
import { replay } from './commands/replay.ts';
import { solve } from './commands/solve.ts';
import { hasTerminal } from './system/output.ts';

const LEVEL_HELP = `
A LEVEL is one of:
  PATH                a level's file or folder, or a file that holds a link
  mario FILE          the same, where you say which game it is
  prison MAP GUARDS
  PACK NUMBER         a level of a pack, such as: mario 3
  GAME daily          the level of the day; GAME is mario or prison
  GAME YYYY-MM-DD     the level of another day
  GAME random         a new level
  LINK                a share link, in quotes

A PACK is a folder of levels, a pack file, a pack link, or one that is built in:
mario, prison, mario-expert or prison-expert.`;

const MAIN_HELP = `${LEVEL_HELP}

Examples:
  tileturn                        open the menu
  tileturn play prison 1
  tileturn solve level.txt --all-coins
  tileturn replay prison daily --moves "UURR DD" --watch
  tileturn check homework/ --json
  tileturn generate prison --count 10 --difficulty 1..5 --out my-pack

Exit codes: 0 done, won or solved; 1 not won or unsolvable;
            2 bad input or usage; 3 the solver gave up.`;

const OVERWRITE = ['--overwrite', 'replace the file if it exists'] as const;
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

levelCommand('play', 'play a level or a pack', 'mario 1', 'my-pack', 'prison my-level --reload')
  .usage('[options] <LEVEL... | PACK>')
  .option('--plain', 'play line by line in plain text, for pipes and screen readers')
  .option('--reload', 'reload the level whenever its file is saved')
  .addOption(
    new Option('--json', 'answer each line of moves with a line of JSON a turn').conflicts([
      'plain',
      'reload',
    ]),
  )
  .action(async (words, { json }, command: Command) =>
    json
      ? (await import('./commands/play-json.ts')).playJson(words)
      : (await import('./commands/play.ts')).play(words, command.optsWithGlobals()),
  );

program
  .command('classic')
  .description('play the original Sudo Mario Bros prompt game')
  .argument('[FILE]', 'a level file, or the number of a campaign level')
  .action(async (file) => (await import('./commands/classic.ts')).classic(file));

levelCommand('replay', 'apply moves and print the outcome', 'mario 1 --moves rrrar', 'LINK --watch')
  .option(...MOVES)
  .option('--watch', 'show the moves one by one')
  .option('--trace', 'print every turn')
  .option(...JSON_OUTPUT)
  .action((words, _, command: Command) => replay(words, command.optsWithGlobals()));

levelCommand('solve', 'print a shortest win', 'prison map.txt guards.txt', 'mario 3 --all-coins')
  .option('--all-coins', 'count only wins that hold every coin')
  .option(...JSON_OUTPUT)
  .action(solve);

levelCommand('check', 'validate, solve and grade a level or a pack', 'a.txt', 'homework/')
  .usage('[options] <LEVEL... | PACK>')
  .option(...JSON_OUTPUT)
  .action(async (words, options) => (await import('./commands/check.ts')).check(words, options));

levelCommand('analyse', 'draw and explain a level', 'level.txt', 'prison 12 --json')
  .option(...JSON_OUTPUT)
  .action(async (words, options) =>
    (await import('./commands/analyse.ts')).analyse(words, options),
  );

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
  .action(async (id, options) => (await import('./commands/generate.ts')).generate(id, options));

levelCommand('share', 'print a link to a level or a pack', 'a.txt --moves rrar', 'my-pack')
  .usage('[options] <LEVEL... | PACK>')
  .option(...MOVES)
  .option('--site <URL>', 'where the site is hosted (default: TILETURN_SITE)')
  .action(async (words, options) => (await import('./commands/share.ts')).share(words, options));

program
  .command('pack')
  .description('write a pack as one file')
  .argument('<DIR>', 'a folder of levels, or any other PACK')
  .requiredOption('--out <FILE>', 'the file to write')
  .option(...OVERWRITE)
  .action(async (word, options) => (await import('./commands/pack.ts')).pack(word, options));

program
  .command('mark')
  .description('replay the wins in some files against a pack, and print who won what')
  .argument('<PACK>')
  .argument('<FILE...>', 'progress exports, or texts with links in them')
  .addOption(new Option('--csv', 'print the table for a spreadsheet').conflicts('json'))
  .option(...JSON_OUTPUT)
  .action(async (word, files, options) =>
    (await import('./commands/mark.ts')).mark(word, files, options),
  );

program
  .command('cases')
  .description('give small games that show every rule of the original program')
  .argument('<GAME>', 'mario or prison')
  .option('--out <DIR>', 'save them with their expected output; nothing is overwritten')
  .option(...JSON_OUTPUT)
  .action(async (id, options) => (await import('./commands/cases.ts')).cases(id, options));

program
  .command('progress')
  .description('show, export or merge your progress')
  .option('--export <FILE>', 'write it all to a file')
  .option('--import <FILE>', 'add all that a file holds')
  .option(...OVERWRITE)
  .option(...JSON_OUTPUT)
  .action(async (options) => (await import('./commands/progress.ts')).progress(options));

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
