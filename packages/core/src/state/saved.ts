// A state as one line of JSON. A state does not know the moves that led to it, so unlike progress
// and links this holds the position itself, with a checksum in place of a replay.

import { InputError, LevelError } from '../problems.ts';
import { hashText } from '../random.ts';
import { quoted } from '../words.ts';

const FORMAT = 'tileturn-state';
const VERSION = 1;

/** The text given to `restore` is not one that `save` wrote for this game. */
export class RestoreError extends InputError {
  override name = 'RestoreError';
}

export function writeSaved(game: string, files: readonly string[], position: object): string {
  const check = checksum(files, position);
  return JSON.stringify({ format: FORMAT, version: VERSION, game, files, position, check });
}

/** `read` gives the state, or nothing if the level has no such position. */
export function readSaved<State>(
  game: string,
  text: string,
  read: (files: string[], position: Record<string, unknown>) => State | undefined,
): State {
  if (typeof text !== 'string') throw new TypeError('Expected the text that save() gives.');
  const saved = parse(text);
  if (saved?.format !== FORMAT) throw new RestoreError('This text is not a saved state.');
  const { version, files, position } = saved;
  if (typeof version === 'number' && version > VERSION) {
    throw new RestoreError(`This state was saved by a newer Tileturn, in format ${version}.`);
  }
  if (typeof saved.game === 'string' && saved.game !== game) {
    throw new RestoreError(`This is a saved state of ${quoted(saved.game)}, not of "${game}".`);
  }
  const whole =
    version === VERSION &&
    saved.game === game &&
    Array.isArray(files) &&
    files.every((file) => typeof file === 'string') &&
    position instanceof Object &&
    saved.check === checksum(files, position);
  if (!whole) throw damaged('it has changed since it was saved');

  let state: State | undefined;
  try {
    state = read(files, position as Record<string, unknown>);
  } catch (cause) {
    throw cause instanceof LevelError ? damaged('its level does not load', { cause }) : cause;
  }
  if (state === undefined) throw damaged('its level has no such position');
  return state;
}

function parse(text: string): Record<string, unknown> | null {
  try {
    // `trim` also removes the byte-order mark that an editor may add.
    return JSON.parse(text.trim()) as Record<string, unknown> | null;
  } catch (cause) {
    if (!text.includes(FORMAT)) return null;
    throw damaged('it is cut short or garbled', { cause });
  }
}

function checksum(files: readonly string[], position: object): number {
  return files.reduce((hash, file) => hashText(file, hash), hashText(JSON.stringify(position)));
}

function damaged(why: string, options?: ErrorOptions): RestoreError {
  return new RestoreError(`This saved state is damaged: ${why}.`, options);
}
