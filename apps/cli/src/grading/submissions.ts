// Finds students' programs as a course's download leaves them. Where it is not clear which file is
// meant, each gets a row: a row too many is seen, and a student left out is not.

import { readdirSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { InputError, printable } from '@tileturn/core';
import type { Exercise } from '@tileturn/core/cases';
import { fileError, readTextFile } from '@tileturn/core/classic';
import { isFolder } from '@tileturn/shell/disk';

export interface Submission {
  /** The student's folder or, where there is none, file. */
  readonly path: string;
  /** The file that was taken for the program, if there is one. */
  readonly file?: string;
  /** There is no program, but a file that is named like one, such as `a1.pdf`. */
  readonly isMisfiled?: boolean;
  /** The program's text, or why there is none to run. */
  readonly content: { readonly source: string } | { readonly problem: string };
}

interface Entry {
  readonly path: string;
  readonly name: string;
  readonly kind: 'folder' | 'file' | 'link';
}

/** What archives and tools leave behind. */
const LITTER = /^(\.|(__MACOSX|__pycache__|node_modules|venv)$)/;
/** The courses' own files, however they are renamed. */
const SUPPLIED = /(a1_support|testrunner|test_a1|(^|_)main)(-\d+| \(\d+\))?\.py$/i;
/** How one student's files begin: `TASK_NAME_attempt_` in Blackboard, `NAME_1234_` in Canvas and Moodle. */
const STUDENT = /^.+?_attempt(?=_)|^.+?_\d{3,}(?=_)/;
const SCRIPT = /\.py$/i;
const ZIP = /\.zip$/i;

export function findSubmissions(
  path: string,
  exercise: Exercise,
  isOneStudent = false,
): Submission[] {
  if (isFolder(path)) {
    const finder = new Finder(exercise, isOneStudent);
    return isOneStudent ? finder.ofStudent(path) : finder.ofClass(path);
  }
  if (ZIP.test(path)) throw new InputError(`${printable(path)}: unzip it first`);
  const source = readTextFile(path);
  if (!SCRIPT.test(path)) throw new InputError(`${printable(path)}: not a .py file or a folder`);
  return [{ path, file: path, content: { source } }];
}

class Finder {
  readonly #program: string;
  readonly #stem: RegExp;
  readonly #definition: RegExp;
  readonly #isOneStudent: boolean;

  constructor({ program, functions }: Exercise, isOneStudent: boolean) {
    this.#program = program;
    this.#isOneStudent = isOneStudent;
    // The first case is named for a function that every program has.
    this.#definition = new RegExp(`\\bdef +${functions[0]!.name}\\b`);
    this.#stem = new RegExp(`(?<![a-z0-9])${parse(program).name}(?![a-z0-9])`, 'i');
  }

  /** Everything in the folder is a student, unless its one program has the very name asked for. */
  ofClass(folder: string): Submission[] {
    const entries = entriesOf(folder).map((entry): Entry => {
      // The marker's own links to folders are followed.
      const leadsToFolder = entry.kind === 'link' && isFolder(entry.path);
      return leadsToFolder ? { ...entry, kind: 'folder' } : entry;
    });
    const work = entries.filter(
      ({ kind, name }) => kind === 'folder' || [SCRIPT, ZIP, STUDENT].some((it) => it.test(name)),
    );
    if (work.length === 1 && work[0]!.kind === 'folder') return this.ofClass(work[0]!.path);
    const [scripts, others] = this.#contents(entries);
    const named = [...scripts, ...others].filter(this.#isNamed);
    if (named.length === 1 && scripts.some(this.#isExact)) return [{ ...named[0]!, path: folder }];
    const zips = entries.filter(({ name }) => ZIP.test(name) && !STUDENT.test(name));
    const all = [...scripts, ...others, ...zips.map((zip) => this.#without(zip.path, [zip]))];
    return all.length > 0 ? all : [this.#without(folder, entries)];
  }

  /** One row, unless the folder turns out to hold several programs that are as likely. */
  ofStudent(folder: string): Submission[] {
    let entries: Entry[];
    try {
      entries = entriesOf(folder);
    } catch (error) {
      return [{ path: folder, content: { problem: (error as InputError).message } }];
    }
    const [scripts, others] = this.#contents(entries);
    const all = [...scripts, ...others];
    // Beside the very file that was asked for, one more further down is an old copy.
    const isOne = this.#isOneStudent || others.filter(this.#isNamed).length < 2;
    const own = isOne ? scripts.filter(this.#isExact) : [];
    const isGroup = scripts.length === 0 && others.filter(this.#isHandIn).length > 1;
    if (isGroup && !this.#isOneStudent) return all;
    const best = own.length > 0 ? own : this.#likeliest(all);
    if (best.length === 0) return [this.#without(folder, entries)];
    return best.length === 1 ? [{ ...best[0]!, path: folder }] : all;
  }

  /** The loose Python files; and what is in subfolders, or was renamed to lie side by side. */
  #contents(entries: readonly Entry[]): [scripts: Submission[], others: Submission[]] {
    const others: Submission[] = [];
    const byStudent = new Map<string, Entry[]>();
    for (const entry of entries) {
      const [student = ''] = STUDENT.exec(entry.name) ?? [];
      if (entry.kind === 'folder') others.push(...this.ofStudent(entry.path));
      else byStudent.set(student, [...(byStudent.get(student) ?? []), entry]);
    }
    for (const [student, files] of byStudent) {
      if (student === '') continue;
      const scripts = scriptsAmong(files);
      const handIns = scripts.filter(this.#isHandIn);
      const best = handIns.length > 0 ? handIns : scripts;
      others.push(...(best.length > 0 ? best : [this.#without(files[0]!.path, files)]));
    }
    return [scriptsAmong(byStudent.get('') ?? []), others];
  }

  #likeliest(candidates: readonly Submission[]): Submission[] {
    const named = candidates.filter(this.#isNamed);
    return named.length > 0 ? named : candidates.filter(({ file }) => file);
  }

  readonly #isExact = ({ file = '' }: Submission): boolean =>
    basename(file).toLowerCase() === this.#program;

  readonly #isNamed = ({ file = '' }: Submission): boolean => this.#stem.test(basename(file));

  /** Someone's answer to the exercise, whatever its name, as against a helper or a note. */
  readonly #isHandIn = (each: Submission): boolean =>
    this.#isNamed(each) ||
    ('source' in each.content ? this.#definition.test(each.content.source) : !!each.isMisfiled);

  #without(path: string, entries: readonly Entry[]): Submission {
    const zip = entries.find(({ name }) => ZIP.test(name));
    const advice = zip ? ` Unzip ${printable(zip.name)} first.` : '';
    const isMisfiled = entries.some(({ name }) => this.#stem.test(name) && !SUPPLIED.test(name));
    return {
      path,
      isMisfiled,
      content: { problem: `No program: there is no ${this.#program}.${advice}` },
    };
  }
}

function entriesOf(folder: string): Entry[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !LITTER.test(name))
      .map((entry) => ({
        path: join(folder, entry.name),
        name: entry.name,
        kind: entry.isDirectory() ? 'folder' : entry.isFile() ? 'file' : 'link',
      }));
  } catch (cause) {
    throw fileError(folder, cause);
  }
}

function scriptsAmong(files: readonly Entry[]): Submission[] {
  return files
    .filter(({ name }) => SCRIPT.test(name) && !SUPPLIED.test(name))
    .map((entry) => ({ path: entry.path, file: entry.path, content: read(entry) }));
}

function read({ path, name, kind }: Entry): Submission['content'] {
  // A student's link could lead to a model answer, or to any other file of the marker's.
  if (kind === 'link') return { problem: `No program: ${printable(name)} is only a link.` };
  try {
    return { source: readTextFile(path) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error.message };
  }
}
