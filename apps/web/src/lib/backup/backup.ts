import { InputError } from '@tileturn/core';
import { decodeText } from '@tileturn/core/decode';
import { today } from '@tileturn/shell';
import * as shell from '@tileturn/shell/backup';
import { download } from '$lib/download.ts';
import { store } from '$lib/progress.ts';

export interface Outcome {
  readonly text: string;
  readonly failed: boolean;
}

/** It holds what the storage has refused, too. Says something only if the backup is not whole. */
export async function downloadBackup(): Promise<Outcome | undefined> {
  try {
    download(`tileturn-backup-${today()}.json`, await shell.exportBackup(store));
  } catch (error) {
    return { text: (error as Error).message, failed: true };
  }
  const { readFailure } = store;
  return readFailure
    ? { text: `${readFailure} The backup lacks anything that is stored there.`, failed: true }
    : undefined;
}

export async function importBackup(file: File): Promise<Outcome> {
  try {
    if (file.size > shell.MOST_PROGRESS_BYTES) {
      const limit = shell.MOST_PROGRESS_BYTES / 2 ** 20;
      throw new InputError(`This file is over the limit of ${limit} MiB for progress.`);
    }
    return {
      text: await shell.importBackup(store, decodeText(new Uint8Array(await file.arrayBuffer()))),
      failed: false,
    };
  } catch (error) {
    return { text: `${(error as Error).message} Nothing was changed.`, failed: true };
  }
}
