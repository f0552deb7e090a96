import { describeUnsaved, type ProgressStore } from '@tileturn/shell/progress';
import { EXIT, remark } from '../system/output.ts';
import { describePaths, draftsOf, sourceOf } from './editor/source.ts';

/** Once the screen is given back, says what became of the work that was not saved since `began`. */
export function sayWhatIsLeft(store: ProgressStore, began: number): void {
  store.leave();
  const lost = describeUnsaved(store);
  if (lost) {
    process.exitCode = EXIT.invalid;
    return remark(`${lost} ${store.failure}`);
  }
  const [draft] = draftsOf(store).list().drafts;
  if (!draft || draft.savedAt < began) return;
  const { paths } = sourceOf(draft);
  const what = paths.length > 0 ? `changes to ${describePaths(paths)}` : 'changes';
  remark(`Your unsaved ${what} are kept. To carry on, choose "Make a level" in the menu.`);
}
