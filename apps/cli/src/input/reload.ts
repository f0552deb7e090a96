import { unwatchFile, watchFile } from 'node:fs';
import { InputError } from '@tileturn/core';
import type { Puzzle } from '@tileturn/shell';
import { readLevel, type LevelFiles } from './level-files.ts';

/** Reports each save of a level's files, as the new level or its faults. Returns the way to stop. */
export type Reloads = (onSave: (level: Puzzle | string) => void) => () => void;

export function reloadsOf(files: LevelFiles): Reloads {
  function read(): Puzzle | string {
    try {
      return readLevel(files, []).puzzle();
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }

  return (onSave) => {
    const listener = (): void => onSave(read());
    // Polling follows the name; `fs.watch` would lose a file that an editor saves by replacing it.
    for (const path of files.paths) watchFile(path, { interval: 100 }, listener);
    return () => files.paths.forEach((path) => unwatchFile(path, listener));
  };
}
