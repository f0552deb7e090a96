// From the words after `mark PACK` to the things that get a row each.

import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { InputError, printable } from '@tileturn/core';
import { fileError, TextFileReader } from '@tileturn/core/classic';
import { checkRegular, isFolder } from '@tileturn/shell/disk';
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

/** Every file at any depth. A folder that is empty or closed stands for a student too. */
function filesIn(folder: string): Submission[] {
  const failing = (error: InputError): Submission[] => [
    {
      name: folder,
      open() {
        throw error;
      },
    },
  ];
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !LITTER.test(name));
  } catch (cause) {
    return failing(fileError(folder, cause));
  }
  if (entries.length === 0)
    return failing(new InputError(`${printable(folder)}: this folder is empty`));
  const compare = pathOrder();
  return entries
    .sort((one, other) => compare(one.name, other.name))
    .flatMap((entry) => {
      const name = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(name) : { name, open: () => openFound(name) };
    });
}

function openFound(path: string): TextFileReader {
  checkRegular(path);
  return new TextFileReader(path);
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
