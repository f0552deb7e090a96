import { InputError } from '@tileturn/core';
import * as v from 'valibot';
import { readStored, writeStored } from '../stored.ts';
import { fromVersion1 } from './version-1.ts';

const PROGRESS = { format: 'tileturn-progress', version: 2, noun: 'progress file' };

/** Far beyond any real progress file; reading more would only freeze the app. */
export const MOST_PROGRESS_BYTES = 64 * 1024 * 1024;

const body = v.object({ records: v.array(v.unknown()) });

/** The records of a progress file of any version, each still to be checked by `isRecord`. */
export function readProgress(text: string): unknown[] {
  const data = readStored(PROGRESS, text);
  const records = data.version === 1 ? fromVersion1(data) : v.is(body, data) && data.records;
  if (!records) throw new InputError('This progress file is damaged.');
  return records;
}

export function writeProgress(records: readonly unknown[]): string {
  return `${writeStored(PROGRESS, { records })}\n`;
}
