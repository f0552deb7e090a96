import type { Command } from 'commander';
import { JSON_OUTPUT, levelCommand } from './usage.ts';

export function addEditing(program: Command): void {
  levelCommand(
    program,
    'edit',
    'edit a level in the terminal',
    'level.txt',
    'mario --out mine.txt',
    'prison 12 --out my-prison',
  )
    .usage('[options] <LEVEL... | GAME>')
    .option(
      '--out <PATH>',
      'save to this new file or folder; with a GAME, start from a blank level',
    )
    .action(async (words, _, command: Command) =>
      (await import('../commands/edit.ts')).edit(words, command.optsWithGlobals()),
    );

  levelCommand(program, 'analyse', 'draw and explain a level', 'level.txt', 'prison 12 --json')
    .option(...JSON_OUTPUT)
    .action(async (words, options) =>
      (await import('../commands/analyse.ts')).analyse(words, options),
    );
}
