// What keys and the mouse do on the editor's page.

import type { Point } from '@tileturn/core';
import type { EditCommand, Editing, EditView, Offers } from '@tileturn/shell/editor';
import type { KeyPress } from '@tileturn/shell/play';
import type { ReactElement } from 'react';
import { useNavigation } from '../navigation.tsx';
import { TestPlay } from '../screens/play/play-stack.tsx';
import { useKeys, type Press } from '../terminal/keyboard.tsx';
import type { MouseReport } from '../terminal/mouse.ts';
import { Mending, Resizing, Sharing, TypingPatrol } from './dialogs.tsx';
import { Analysis, EditorHelp } from './help.tsx';
import type { Buttons } from './pointing.ts';
import { Leaving, trySaving } from './saving.tsx';
import type { Session } from './session.ts';
import type { Camera } from './use-camera.ts';

/** The cells that a notch of the wheel scrolls. */
const NOTCH = 3;

const PAGES: Readonly<Record<string, Point>> = {
  PageUp: { x: 0, y: -1 },
  PageDown: { x: 0, y: 1 },
  Home: { x: -1, y: 0 },
  End: { x: 1, y: 0 },
};

const PICKS: Readonly<Record<string, number>> = { up: -1, left: -1, down: 1, right: 1 };

export function useControls(
  session: Session,
  camera: Camera,
  buttons: Buttons,
  onLeave: () => void,
): void {
  const { editing } = session;
  const navigation = useNavigation();

  /** The mouse is not reported there, so a stroke would miss its release. */
  function open(screen: ReactElement): void {
    editing.release();
    navigation.open(screen);
  }

  function leave(): ReactElement | void {
    editing.release();
    return session.hasChanges ? <Leaving session={session} onLeave={onLeave} /> : onLeave();
  }

  /** Each may give a screen to open. */
  const commands: Readonly<Record<string, () => ReactElement | void>> = {
    'Ctrl-S': () => trySaving({ session }),
    q: leave,
    h: () => editing.suggest('harder'),
    c: () => editing.suggest('tidier'),
    a: () =>
      editing.view.parsed.problems.length > 0 ? (
        <Mending editing={editing} />
      ) : (
        <Analysis editing={editing} />
      ),
    w() {
      const { canvas } = editing.view.parsed;
      return canvas && <Resizing editing={editing} size={canvas} />;
    },
    e() {
      const actor = editing.pickActor();
      return actor && <TypingPatrol editing={editing} actor={actor} />;
    },
    help: () => <EditorHelp editing={editing} />,
    test() {
      const puzzle = editing.puzzle();
      return puzzle && <TestPlay puzzle={puzzle} />;
    },
    share() {
      const puzzle = editing.puzzle();
      return puzzle && <Sharing editing={editing} puzzle={puzzle} />;
    },
    done: () => (isBusy(editing.view) ? editing.handle('done') : leave()),
    copy() {
      editing.handle('copy');
      // With nothing selected, a second Ctrl-C quits.
      editing.handle('done');
      editing.say('Copied. Ctrl-V pastes it at the cursor.');
    },
  };

  function scroll({ x, y }: Point): void {
    const { cursor, stroking, holding, recording } = editing.view;
    if (recording) return;
    if (!stroking && !holding) editing.release();
    camera.shift({ x, y });
    editing.moveTo({ x: cursor.x + x, y: cursor.y + y });
  }

  function point(mouse: MouseReport): void {
    const { stroking, offers, parsed } = editing.view;
    if (!parsed.canvas) return;
    const { cell, isHit } = camera.cellNear(mouse);
    if (mouse.action === 'wheel') scroll({ x: mouse.by.x * NOTCH, y: mouse.by.y * NOTCH });
    else if (mouse.action === 'release') editing.release();
    else if (mouse.action === 'drag') {
      if (stroking) editing.moveTo(cell);
    } else if (offers) editing.dismissOffers();
    else if (isHit) editing.press(cell, mouse.button === 'right');
    else buttons.click(mouse);
  }

  /** True if only the `Editing` has changed, so that a burst of keys is drawn once. */
  function onKey(press: Press): boolean {
    const { name, mouse, repeat } = press;
    if (mouse) {
      point(mouse);
      return mouse.action !== 'wheel';
    }
    const keyPress = keyPressOf(press);
    const meaning = editing.meaningOf(keyPress);
    const { offers, recording } = editing.view;
    if (offers && choosesOffer(editing, offers, name === 'q' ? 'done' : String(meaning)))
      return true;

    // A stray letter in a patrol must not open a screen.
    const own = name.length > 1 ? name : recording ? '' : name.toLowerCase();
    const command = commands[meaning ?? own];
    const page = PAGES[name];
    if (command) {
      const screen = repeat ? undefined : command();
      if (screen) open(screen);
      return false;
    }
    if (page) scroll({ x: page.x * camera.view.width, y: page.y * camera.view.height });
    else if (typeof meaning === 'number')
      editing.choose(editing.editor.brushes[meaning] ?? editing.view.brush);
    else if (meaning && meaning !== 'nothing')
      editing.handle(meaning as EditCommand, keyPress.shiftKey);
    return true;
  }

  /** Ctrl-Z undoes, as on the site. Ctrl-C quits unless there is something to copy. */
  function takes(name: string): boolean {
    const { selection, recording } = editing.view;
    return name === 'Ctrl-Z' || (name === 'Ctrl-C' && selection !== undefined && !recording);
  }

  useKeys(onKey, { mouse: true, takes });
}

/** Whether Esc has something to end. */
function isBusy({ recording, holding, selection, selected }: EditView): boolean {
  return recording || holding || selection !== undefined || selected !== undefined;
}

/** While there are offers, the arrows pick one and Enter applies it. Any other key ends them. */
function choosesOffer(editing: Editing, { list, previewed }: Offers, meaning: string): boolean {
  const by = PICKS[meaning];
  if (by && list.length > 0)
    editing.preview(list.at(((previewed ? list.indexOf(previewed) : -1) + by) % list.length));
  else if (meaning === 'paint' && previewed) editing.accept(previewed);
  else editing.dismissOffers();
  return (by !== undefined && list.length > 0) || meaning === 'paint' || meaning === 'done';
}

/** A key as a browser would report it. Some terminals keep Ctrl-V, and send a paste for it. */
function keyPressOf({ name }: Press): KeyPress {
  const [, modifier, key = name] =
    /^(Ctrl|Shift)-(.+)$/.exec(name === 'Paste' ? 'Ctrl-V' : name) ?? [];
  return { key, code: '', ctrlKey: modifier === 'Ctrl', shiftKey: modifier === 'Shift' };
}
