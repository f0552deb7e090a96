import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Game } from '@tileturn/core';

const top = mkdtempSync(join(tmpdir(), 'tileturn-bench-'));
process.on('exit', () => rmSync(top, { recursive: true }));

/** A new folder that lasts until the end of the run. */
export function scratchFolder(within = top): string {
  return mkdtempSync(join(within, 'folder-'));
}

/** Writes a level's files into a new folder, and gives their paths. */
export function saveLevel(game: Game, files: readonly string[], within?: string): string[] {
  const folder = scratchFolder(within);
  return game.parts.map((part, index) => {
    const path = join(folder, `${part}.txt`);
    writeFileSync(path, files[index]!);
    return path;
  });
}
