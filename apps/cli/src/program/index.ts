// What the command accepts. A command's code is loaded only when it runs.

import { printable } from '@tileturn/core';
import { Command } from 'commander';
import { description, version } from '../../package.json' with { type: 'json' };
import { hasScreenReader, hasTerminal } from '../system/output.ts';
import { addEditing } from './editing.ts';
import { addKeeping } from './keeping.ts';
import { addPacking } from './packing.ts';
import { addPlaying } from './playing.ts';
import { addPublishing } from './publishing.ts';
import { addSolving } from './solving.ts';
import { addTeaching } from './teaching.ts';
import { addTraining } from './training.ts';
import { LEVEL_HELP } from './usage.ts';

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

addPlaying(program);
addSolving(program);
addEditing(program);
addPacking(program);
addPublishing(program);
addTeaching(program);
addTraining(program);
addKeeping(program);

// A command of its own, because an action on the program would take mistyped commands for arguments.
program
  .command('menu')
  .description('open the menu (the default)')
  .action(async (_, command: Command) => {
    if (hasScreenReader() && process.stdin.isTTY)
      return (await import('../commands/play.ts')).playNext();
    if (!hasTerminal()) return program.outputHelp();
    await (await import('../ui/start.ts')).openMenu(command.optsWithGlobals());
  });

export async function run(words: string[]): Promise<void> {
  const bare = words.every((word) => word === '--ascii');
  await program.parseAsync(bare ? ['menu', ...words] : words, { from: 'user' });
}
