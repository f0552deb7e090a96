import { today } from '@tileturn/shell';
import { describeLeftOut, exportBackup } from '@tileturn/shell/backup';
import { download } from '$lib/download.ts';
import { store } from '$lib/progress.ts';
import type { Outcome } from './backup.ts';

/** It holds what the storage has refused, too. Says something only if the backup is not whole. */
export async function downloadBackup(): Promise<Outcome | undefined> {
  try {
    download(`tileturn-backup-${today()}.json`, await exportBackup(store));
  } catch (error) {
    return { text: (error as Error).message, failed: true };
  }
  const { readFailure } = store;
  const text = readFailure
    ? `${readFailure} The backup lacks anything that is stored there.`
    : describeLeftOut(store);
  return text ? { text, failed: true } : undefined;
}
