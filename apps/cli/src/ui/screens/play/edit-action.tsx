import type { Puzzle } from '@tileturn/shell';
import { useState, type ReactElement } from 'react';
import { readLevel } from '../../../input/level-files.ts';
import type { OpenLevel } from '../../../input/open-for-play.ts';
import { canSaveTo, readDraft } from '../../../input/own-files.ts';
import type { Action } from '../../components/key-hints.tsx';
import { EditorScreen } from '../../editor/editor-screen.tsx';
import { Screens, useNavigation, type Navigation } from '../../navigation.tsx';
import { NoticeScreen } from '../notice.tsx';

interface EditProps extends OpenLevel {
  /** The screen to come back to, with the level as it then is. */
  play(puzzle: Puzzle): ReactElement;
}

/** Opens the editor on a level in play: on the user's own files, or else on a copy. */
export function editAction({ replace }: Navigation, props: EditProps): Action {
  return { keys: 'e', names: ['e', 'E'], label: 'edit', run: () => replace(<Edit {...props} />) };
}

function Edit({ puzzle, own: given, play }: EditProps): ReactElement {
  const { replace } = useNavigation();
  const [own] = useState(() => (given && canSaveTo(given) ? given : undefined));
  const [editor] = useState(() =>
    orNotice(() => <EditorScreen level={own ? { ...readDraft(own), paths: own.paths } : puzzle} />),
  );

  function playAgain(): ReactElement {
    const { key, files } = own ? readLevel(own, []).puzzle() : puzzle;
    return play(key === puzzle.key ? puzzle : { ...puzzle, key, files, par: undefined });
  }
  return <Screens onLeave={() => replace(orNotice(playAgain))}>{editor}</Screens>;
}

function orNotice(screen: () => ReactElement): ReactElement {
  try {
    return screen();
  } catch (error) {
    return <NoticeScreen title="The level does not open" text={(error as Error).message} />;
  }
}
