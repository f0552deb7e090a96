import { GAMES } from '../catalogue.ts';
import { MANIFEST } from './folder.ts';
import type { PackSource } from './pack.ts';

/**
 * The files of a folder that opens as this pack, by their paths in it. A level whose text is lost
 * keeps its place in the manifest.
 */
export function packAsFiles({ title, author, levels }: PackSource): [string, string][] {
  const texts: [string, string][] = [];
  const entries = levels.map(({ game, title, lesson, files }, index) => {
    const number = String(index + 1).padStart(String(levels.length).length, '0');
    const parts = GAMES.find(({ id }) => id === game)?.parts ?? [];
    const path = parts.length > 1 ? number : `${number}.txt`;
    for (const [at, part] of parts.slice(0, files.length).entries())
      texts.push([parts.length > 1 ? `${path}/${part}.txt` : path, files[at]!]);
    return { path, game: game || undefined, title, lesson };
  });
  const manifest = JSON.stringify({ title, author, levels: entries }, undefined, 2);
  return [...texts, [MANIFEST, `${manifest}\n`]];
}
