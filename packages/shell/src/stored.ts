// The envelope of all stored data: a JSON object that names its format and version.

import { InputError } from '@tileturn/core';
import * as v from 'valibot';

export interface StoredFormat {
  readonly format: string;
  /** The version that we write. All earlier ones are read. */
  readonly version: number;
  /** What a message calls it, such as "progress file". */
  readonly noun: string;
}

/** Data from a later release, which must be left as it is. */
export class NewerVersionError extends InputError {}

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function writeStored({ format, version }: StoredFormat, body: object, indent = 0): string {
  return JSON.stringify({ format, version, ...body }, undefined, indent);
}

/** Checks the envelope alone. The caller checks the rest, by the version that it finds. */
export function readStored(stored: StoredFormat, text: string): { readonly version: number } {
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch (cause) {
    throw new InputError(`This is not a Tileturn ${stored.noun}, or it is damaged.`, { cause });
  }
  return checkStored(stored, data);
}

/** Like `readStored`, for data that is parsed already. */
export function checkStored(
  { format, version, noun }: StoredFormat,
  data: unknown,
): { readonly version: number } {
  if (!v.is(v.object({ format: v.literal(format) }), data)) {
    throw new InputError(`This is not a Tileturn ${noun}.`);
  }
  if (!v.is(v.object({ version: v.pipe(count, v.minValue(1)) }), data)) {
    throw new InputError(`This ${noun} is damaged: its "version" must be a number from 1 up.`);
  }
  if (data.version > version) {
    throw new NewerVersionError(`This ${noun} was saved by a newer Tileturn. Update to open it.`);
  }
  return data;
}
