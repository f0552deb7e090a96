import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { writePack, type Pack } from '@tileturn/shell/packs';
import { packOf, SENTRY, SNAIL } from './levels.ts';

const COMMAND = createRequire(import.meta.url).resolve('tileturn/dist/tileturn.js');

/** Won by `rarrr`, then by `DRRRRU`. */
export const TEA = packOf(
  'Tea </script> & <!-- cake',
  { ...SNAIL, title: '<b>Snail</b>', lesson: 'Mind the </script><!--<script> snail.' },
  { ...SENTRY, title: 'Sentry' },
);

/** Runs the command in a folder, and gives what it prints. */
export const command = (cwd: string, ...words: string[]) =>
  execFileSync(process.execPath, [COMMAND, ...words], { cwd, encoding: 'utf8', stdio: 'pipe' });

/** Has the command export a pack into a folder, and gives the file's path. */
export function exportTo(folder: string, name: string, pack: Pack, ...options: string[]) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'pack.json'), writePack(pack));
  command(folder, 'export', 'pack.json', '--out', name, ...options);
  return join(folder, name);
}

/** Someone's page, with a frame far below a focused field. `posted` holds the frame's messages. */
export const blogWith = (frame: string) => `<!doctype html><title>Blog</title>
  <input autofocus><div style="height: 2000px"></div>${frame}<div style="height: 2000px"></div>
  <script>posted = []; onmessage = ({ data }) => posted.push(data);</script>`;

/** Stricter than a game portal: the frame has no origin, and so no storage. */
export const sandboxed = (address: string) =>
  `<iframe src="${address}" sandbox="allow-scripts" width="800" height="560"></iframe>`;
