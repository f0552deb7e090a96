import { plural, printable } from '@tileturn/core';
import { HopelessError, packOfLevel } from '@tileturn/shell/export';
import { runJob, type Runner } from '@tileturn/shell/jobs';
import { isLevel, openTarget } from '../input/level.ts';
import { exportGame } from '../system/export-game.ts';
import { meter } from '../system/meter.ts';
import { EXIT, print, remark } from '../system/output.ts';
import { checkAbsent, saveFiles, type SaveOptions } from '../system/save-files.ts';

interface Options extends SaveOptions {
  readonly out: string;
  readonly solutions: boolean;
}

export async function exportCommand(
  words: string[],
  { out, solutions, overwrite }: Options,
): Promise<void> {
  const opened = await openTarget(words);
  const pack = isLevel(opened) ? packOfLevel(opened.puzzle()) : opened.pack;
  if (!overwrite) checkAbsent(out);

  const metered = meter('Solving', pack.levels.length);
  const run: Runner = (job) => metered(() => runJob(job));
  try {
    const { page, remarks } = await exportGame({ pack, solutions }, run);
    saveFiles([[out, page]], { overwrite });
    print(printable(out));
    [`${pack.title}: ${plural(pack.levels.length, 'level')}.`, ...remarks].forEach(remark);
  } catch (error) {
    if (!(error instanceof HopelessError)) throw error;
    remark(error.message);
    process.exitCode = EXIT.unsolvable;
  }
}
