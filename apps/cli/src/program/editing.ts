import type { Command } from 'commander';
import { JSON_OUTPUT, levelCommand } from './usage.ts';

export function addEditing(program: Command): void {
  levelCommand(program, 'analyse', 'draw and explain a level', 'level.txt', 'prison 12 --json')
    .option(...JSON_OUTPUT)
    .action(async (words, options) =>
      (await import('../commands/analyse.ts')).analyse(words, options),
    );
}
