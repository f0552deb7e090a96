// Saving and leaving, with the questions that each may have to ask.

import { InputError } from '@tileturn/core';
import type { ReactElement } from 'react';
import { filesAt } from '../../input/own-files.ts';
import { typedPath } from '../../input/typed-path.ts';
import { Menu } from '../components/menu.tsx';
import { Prompt } from '../components/prompt.tsx';
import { useNavigation } from '../navigation.tsx';
import type { Session } from './session.ts';
import { clashesOf, describePaths } from './source.ts';

interface SavingProps {
  readonly session: Session;
  /** Called once the level is saved. Without it, the last question's screen just closes. */
  readonly onSaved?: () => void;
}

/** Saves if it safely can, and otherwise gives the screen that asks what to do. */
export function trySaving(
  props: SavingProps,
  paths = props.session.source.paths,
): ReactElement | undefined {
  if (paths.length === 0) return <SaveAs {...props} />;
  const clashes = clashesOf(props.session.source, paths);
  return clashes.length > 0 ? (
    <Clash {...props} paths={paths} clashes={clashes} />
  ) : (
    write(props, paths)
  );
}

function write(props: SavingProps, paths: readonly string[]): ReactElement | undefined {
  try {
    props.session.save(paths);
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return <SaveAs {...props} failure={error.message} />;
  }
}

/** Goes on to the next question or, with none left, closes. */
function useOnward({ onSaved }: SavingProps): (next: ReactElement | undefined) => void {
  const { replace, back } = useNavigation();
  return (next) => (next ? replace(next) : (onSaved ?? back)());
}

function SaveAs({ failure, ...props }: SavingProps & { failure?: string }): ReactElement {
  const onward = useOnward(props);
  const { game } = props.session.editing;
  const parts = game.parts.map((part) => `${part}.txt`).join(' and ');
  const choice = `Type a file's name, such as mine.txt, or a folder for ${parts}.`;
  function submit(text: string): void {
    if (!text.trim()) throw new InputError('Type a name first.');
    onward(trySaving(props, filesAt(game, typedPath(text)).paths));
  }
  return (
    <Prompt
      title={failure ? 'Not saved' : 'Save the level'}
      question={failure ? `${failure}. ${choice}` : choice}
      verb="save"
      submit={submit}
    />
  );
}

interface ClashProps extends SavingProps {
  readonly paths: readonly string[];
  readonly clashes: readonly string[];
}

function Clash({ paths, clashes, ...props }: ClashProps): ReactElement {
  const onward = useOnward(props);
  const { back } = useNavigation();
  const what = describePaths(clashes);
  const isOwn = String(paths) === String(props.session.source.paths);
  const items = [
    { label: 'Keep editing', note: 'Nothing is saved.', choose: back },
    {
      label: 'Save under another name',
      note: `This leaves ${what} alone.`,
      choose: () => onward(<SaveAs {...props} />),
    },
    {
      label: 'Overwrite',
      note: `What is now in ${what} is lost.`,
      choose: () => onward(write(props, paths)),
    },
  ];
  return (
    <Menu
      title={`${isOwn ? 'Changed on disk meanwhile' : 'Already there'}: ${what}`}
      items={items}
    />
  );
}

export function Leaving({ session, onLeave }: { session: Session; onLeave(): void }): ReactElement {
  const saving = { session, onSaved: onLeave };
  const onward = useOnward(saving);
  const later = {
    label: 'Leave, and keep the changes for later',
    note: 'No file changes. They wait in the menu, under "Make a level".',
    choose: onLeave,
  };
  const items = [
    {
      label: 'Save and leave',
      note: describePaths(session.source.paths),
      choose: () => onward(trySaving(saving)),
    },
    ...(session.isKept ? [later] : []),
    {
      label: 'Discard the changes and leave',
      note: 'This cannot be undone.',
      choose() {
        session.dropChanges();
        onLeave();
      },
    },
  ];
  return <Menu title="This level has unsaved changes" items={items} leave="keep editing" />;
}
