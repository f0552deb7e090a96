import { InputError } from '@tileturn/core';
import { decodeText } from '@tileturn/core/decode';
import { importBackup as importText, MOST_PROGRESS_BYTES } from '@tileturn/shell/backup';
import { store } from '$lib/progress.ts';

export interface Outcome {
  readonly text: string;
  readonly failed: boolean;
}

export async function importBackup(file: File): Promise<Outcome> {
  try {
    if (file.size > MOST_PROGRESS_BYTES) {
      const limit = MOST_PROGRESS_BYTES / 2 ** 20;
      throw new InputError(`This file is over the limit of ${limit} MiB for progress.`);
    }
    return {
      text: await importText(store, decodeText(new Uint8Array(await file.arrayBuffer()))),
      failed: false,
    };
  } catch (error) {
    return { text: `${(error as Error).message} Nothing was changed.`, failed: true };
  }
}
