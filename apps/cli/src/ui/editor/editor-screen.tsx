import type { Editor } from '@tileturn/core';
import { gameById, type Draft } from '@tileturn/shell';
import type { FiledDraft } from '@tileturn/shell/editor';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { Menu } from '../components/menu.tsx';
import { useStore } from '../hooks/use-progress.ts';
import { Screens, useNavigation } from '../navigation.tsx';
import { EditPage } from './edit-page.tsx';
import { Session } from './session.ts';
import { describePaths, draftsOf, sourceFor, sourceOf, unsavedIn } from './source.ts';

const RESTORED = 'Your unsaved changes are back. Ctrl-S saves them; q lets you discard them.';

/** A level to edit, which need not load, and where to save it if that is known. */
export interface Editable extends Draft {
  readonly paths?: readonly string[];
}

/** Edits a level, with any unsaved changes to its files that an earlier run left. */
export function EditorScreen({ level }: { level: Editable }): ReactElement {
  const { game, title, files, paths = [] } = level;
  const drafts = draftsOf(useStore());
  const { replace } = useNavigation();
  const [source] = useState(() => sourceFor(paths, files));
  const [left] = useState(() => unsavedIn(drafts, paths));

  function open(editor: Editor): Session {
    const draft = drafts.start({ game, title, files, source });
    return new Session(editor, drafts, draft, files);
  }
  const afresh = <Loading game={game} open={open} />;
  if (left?.game !== game) return afresh;
  if (sourceOf(left).stamp === source.stamp) return <DraftScreen draft={left} />;

  const items = [
    {
      label: 'Carry on with the unsaved changes',
      note: 'They were made to another version of the level.',
      choose: () => replace(<DraftScreen draft={left} />),
    },
    {
      label: 'Edit the level as it is now',
      note: 'The unsaved changes stay in the menu, under "Make a level".',
      choose: () => replace(afresh),
    },
  ];
  return <Menu title={`Unsaved changes to ${describePaths(paths)}`} items={items} />;
}

/** Carries on with a stored draft. */
export function DraftScreen({ draft }: { draft: FiledDraft }): ReactElement {
  const drafts = draftsOf(useStore());
  function open(editor: Editor): Session {
    const session = new Session(editor, drafts, draft);
    session.editing.say(RESTORED);
    return session;
  }
  return <Loading game={draft.game} open={open} />;
}

interface LoadingProps {
  readonly game: string;
  open(editor: Editor): Session;
}

/** Loads a game's editor. Dialogs and tests open on a stack of their own, above the session. */
function Loading({ game, open }: LoadingProps): ReactElement | undefined {
  const { back } = useNavigation();
  const [session, setSession] = useState<Session>();
  const onLoad = useEffectEvent((editor: Editor) => setSession(open(editor)));
  useEffect(
    () =>
      void gameById(game)
        .editor()
        .then((editor) => onLoad(editor)),
    [game],
  );
  useEffect(() => {
    if (!session) return;
    const close = (): void => session.close();
    // Before the store's own last save.
    process.prependListener('exit', close);
    return () => {
      process.off('exit', close);
      close();
    };
  }, [session]);

  return (
    session && (
      <Screens onLeave={back}>
        <EditPage session={session} onLeave={back} />
      </Screens>
    )
  );
}
