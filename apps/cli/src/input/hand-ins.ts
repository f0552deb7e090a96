// From the words after `mark PACK` to the things that get a row each.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { InputError, printable } from '@tileturn/core';
import { TextFileReader } from '@tileturn/core/classic';
import { checkRegular, folderAt, isFolder } from '@tileturn/shell/disk';
import { looksLikeLink } from '@tileturn/shell/links';
import { pathOrder } from '@tileturn/shell/packs';

export interface Submission {
  readonly name: string;
  /** Throws an `InputError` if it cannot be read. */
  open(): Pick<TextFileReader, 'start' | 'text' | 'lines'>;
}

/** What systems leave in a folder. Any other file may be someone's work, whatever its name. */
const LITTER = /^(\.|__MACOSX$|thumbs\.db$|desktop\.ini$)/i;

export function submissionsOf(words: readonly string[]): Submission[] {
  return words.flatMap((word, index) => {
    if (isFolder(word)) return filesIn(word);
    if (!existsSync(word) && looksLikeLink(word)) return typed(`link ${index + 1}`, word);
    // A pipe can be read only once, so every look at it shares one reader.
    const pipe = existsSync(word) && !statSync(word).isFile() && new TextFileReader(word);
    return { name: word, open: () => pipe || new TextFileReader(word) };
  });
}

/** Every file at any depth, and a fault for each student's folder that is empty. */
function filesIn(root: string): Submission[] {
  const folder = folderAt(root, (name) => LITTER.test(name));
  const paths = [...folder.list()];
  if (paths.length === 0) throw new InputError(`${printable(root)}: no files in this folder`);
  const filled = new Set(paths.map((path) => path.split('/')[0]));
  const empty = readdirSync(root)
    .filter((name) => !filled.has(name) && !LITTER.test(name))
    .map((name) => `${name}/`);
  return [...paths, ...empty].sort(pathOrder()).map((path) => ({
    name: folder.prefix + path,
    open() {
      const name = folder.prefix + path;
      if (empty.includes(path)) throw new InputError(`${printable(name)}: this folder is empty`);
      checkRegular(name);
      return new TextFileReader(name);
    },
  }));
}

function typed(name: string, text: string): Submission {
  const start = { name, text, isCut: false };
  return {
    name,
    open: () => ({
      start: () => start,
      text: () => text,
      *lines() {
        yield text;
      },
    }),
  };
}
