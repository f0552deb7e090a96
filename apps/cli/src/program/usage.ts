// The arguments and options that several commands share.

import type { Command } from 'commander';

export const LEVEL_HELP = `
A LEVEL is one of:
  PATH                a level's file or folder, or a file that holds a link
  mario FILE          the same, where you say which game it is
  prison MAP GUARDS
  PACK NUMBER         a level of a pack, such as: mario 3
  GAME daily          the level of the day; GAME is mario or prison
  GAME YYYY-MM-DD     the level of another day
  GAME random         a new level
  LINK                a share link, in quotes

A PACK is a folder of levels, a pack file or link, an exported game, a level set
(.jsonl), or one that is built in: mario, prison, mario-expert or prison-expert.`;

export const OVERWRITE = ['--overwrite', 'replace the file if it exists'] as const;
export const JSON_OUTPUT = ['--json', 'print the result as JSON'] as const;
export const MOVES = [
  '--moves <TEXT>',
  'the moves, or - to read them from standard input',
] as const;

export function levelCommand(
  program: Command,
  name: string,
  summary: string,
  ...examples: string[]
): Command {
  const lines = examples.map((example) => `\n  tileturn ${name} ${example}`).join('');
  return program
    .command(name)
    .description(summary)
    .argument('<LEVEL...>')
    .addHelpText('after', `${LEVEL_HELP}\n\nExamples:${lines}`);
}
