import type { ReactElement } from 'react';
import type { OpenLevel } from '../../../input/open-for-play.ts';
import { canSaveTo, readDraft } from '../../../input/own-files.ts';
import type { Action } from '../../components/key-hints.tsx';
import { EditorScreen } from '../../editor/editor-screen.tsx';
import { NoticeScreen } from '../notice.tsx';

/** Opens the editor on a level in play: on the user's own files, or else on a copy. */
export function editAction(level: OpenLevel, show: (screen: ReactElement) => void): Action {
  return { keys: 'e', names: ['e', 'E'], label: 'edit', run: () => show(editorFor(level)) };
}

function editorFor({ puzzle, own }: OpenLevel): ReactElement {
  try {
    const level = own && canSaveTo(own) ? { ...readDraft(own), paths: own.paths } : puzzle;
    return <EditorScreen level={level} />;
  } catch (error) {
    return <NoticeScreen title="The level cannot be edited" text={(error as Error).message} />;
  }
}
