import { GAMES, gameById } from '@tileturn/shell';
import { draftTitle } from '@tileturn/shell/editor';
import { printable } from '@tileturn/core';
import type { ReactElement } from 'react';
import { removing } from '../components/confirm.tsx';
import { Menu, type Item } from '../components/menu.tsx';
import { useProgress } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
import { DraftScreen, EditorScreen } from './editor-screen.tsx';
import { describePaths, discard, draftsOf, sourceOf } from './source.ts';

/** Starts a blank level, or carries on with unsaved changes. */
export function DraftsMenu(): ReactElement {
  const drafts = draftsOf(useProgress());
  const navigation = useNavigation();

  const blanks = GAMES.map((game): Item => ({
    label: `A new level of ${game.title}`,
    note: 'To edit a level that you have, play it and press e.',
    async choose() {
      const { blank } = await game.editor();
      navigation.open(<EditorScreen level={{ game: game.id, title: '', files: blank }} />);
    },
  }));
  const unsaved = drafts.list().drafts.map((draft): Item => {
    const name = printable(draftTitle(draft));
    const paths = describePaths(sourceOf(draft).paths);
    const consequence = `The unsaved changes are lost. ${paths && 'The saved level stays.'}`;
    return {
      label: name,
      aside: gameById(draft.game).title,
      detail: 'unsaved',
      note: `Changed ${new Date(draft.savedAt).toLocaleString()}. ${paths && `Saves to ${paths}.`}`,
      choose: () => navigation.open(<DraftScreen draft={draft} />),
      actions: [
        removing(navigation, {
          verb: 'discard',
          name,
          consequence,
          remove: () => discard(drafts, draft),
        }),
      ],
    };
  });
  return <Menu title="Make a level" items={[...blanks, ...unsaved]} />;
}
