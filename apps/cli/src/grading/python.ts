// The Python that students' programs run in, and our own files for it.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { InputError } from '@tileturn/core';

/** A command, and any arguments that come before Python's own. */
export type Python = readonly [command: string, ...words: string[]];

const NAMES = ['python3', 'python', 'py'];

/** Asks for the interpreter's own path, as a version manager's shim costs more than a student does. */
const PROBE = `import sys
del sys.path[0]  # The working folder may be a student's, with a json.py in it.
import json, importlib.util
assert sys.version_info >= (3, 8)
print(json.dumps([sys.executable, bool(importlib.util.find_spec('numpy'))]))`;

/** The first Python 3 on the path or, if numpy is wanted, the first that has it. */
export function findPython(wantsNumpy: boolean): Python {
  const everyOne = (process.env.PATH ?? '').split(delimiter).map((at) => join(at, 'python3'));
  let first: string | undefined;
  for (const name of [...NAMES, ...everyOne.filter((path) => existsSync(path))]) {
    const { status, stdout } = spawnSync(name, ['-E', '-c', PROBE], { encoding: 'utf8' });
    if (status !== 0) continue;
    const [path, hasNumpy] = JSON.parse(stdout) as [string, boolean];
    if (hasNumpy || !wantsNumpy) return [path];
    first ??= path;
  }
  if (first) return [first];
  throw new InputError(
    'No Python 3 was found. Install Python 3.8 or later, or name one with --python.',
  );
}

/** Reads --python: a path, or words that may be in quotes. */
export function parsePython(text: string): Python {
  const words = (text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'),
  );
  const [command, ...rest] = /[/\\]/.test(text) && existsSync(text) ? [text] : words;
  if (!command) throw new InputError('--python needs a command, such as python3.');
  // It will run in another folder.
  return [/[/\\]/.test(command) ? resolve(command) : command, ...rest];
}

let scripts: Record<string, string> | undefined;

/** The files of python/, by name. */
export function pythonFiles(): Record<string, string> {
  const folder = new URL('./python/', import.meta.url);
  scripts ??= Object.fromEntries(
    readdirSync(folder)
      .filter((name) => name.endsWith('.py'))
      .map((name) => [name, readFileSync(new URL(name, folder), 'utf8')]),
  );
  return scripts;
}
