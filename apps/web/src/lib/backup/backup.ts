// A backup is a progress file with two more fields, so the command can import it too.

import { InputError, plural } from '@tileturn/core';
import { today } from '@tileturn/shell';
import { MOST_PROGRESS_BYTES, readProgress } from '@tileturn/shell/progress';
import { exportPlans, mergePlans } from '$lib/builder/plans.ts';
import { download } from '$lib/download.ts';
import { drafts } from '$lib/editor/drafts.ts';
import { store } from '$lib/progress.ts';

export function downloadBackup(): void {
  const backup = { ...JSON.parse(store.export()), drafts: drafts.export(), plans: exportPlans() };
  download(`tileturn-backup-${today()}.json`, `${JSON.stringify(backup)}\n`);
}

export interface ImportOutcome {
  readonly text: string;
  readonly failed: boolean;
}

/** Adds all that it can of a backup or a progress file, and says how each part went. */
export async function importBackup(file: File): Promise<ImportOutcome> {
  let text: string;
  try {
    text = await readBackup(file);
  } catch (error) {
    return { text: `${(error as Error).message} Nothing was changed.`, failed: true };
  }

  const backup = JSON.parse(text) as { drafts?: unknown; plans?: unknown };
  const parts = [
    () => store.import(text),
    () => describeAdded(drafts.merge(backup.drafts ?? {}), 'draft'),
    () => describeAdded(mergePlans(backup.plans ?? {}), 'unfinished pack'),
  ];
  let failed = false;
  const sentences = parts.map((merge) => {
    try {
      return merge();
    } catch (error) {
      failed = true;
      return (error as Error).message;
    }
  });
  return { text: sentences.filter(Boolean).join(' '), failed };
}

async function readBackup(file: File): Promise<string> {
  if (file.size > MOST_PROGRESS_BYTES) {
    const limit = MOST_PROGRESS_BYTES / 2 ** 20;
    throw new InputError(`This file is over the limit of ${limit} MiB for progress.`);
  }
  const text = await file.text();
  readProgress(text);
  return text;
}

function describeAdded(count: number, noun: string): string {
  return count > 0 ? `Added ${plural(count, noun)}.` : '';
}
