import { commandFor, type Command } from '@tileturn/shell/play';
import { useApp, useStdin } from 'ink';
import {
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { isTooSmall, useTerminal } from './full-screen.tsx';
import { markRepeats } from './held-keys.ts';
import { readKeys, type Key } from './read-keys.ts';

export interface Press extends Key {
  readonly command: Command | undefined;
}

/**
 * The next key waits until React has shown what this one did, so that it reaches the right screen.
 * A handler that changed no React state may return true, and a burst of such keys is drawn once.
 */
type Handler = (press: Press) => boolean | void;

interface Listener {
  readonly handler: Handler;
  readonly extras: Extras;
}

/** What a screen gets only if it asks. */
interface Extras {
  /** It gets keys named `Mouse`. */
  readonly mouse?: boolean;
  /** It gets these of Ctrl-C and Ctrl-Z, which otherwise quit and suspend. Asked at each key. */
  readonly takes?: (name: string) => boolean;
}

const ListenerContext = createContext<RefObject<Listener | undefined>>({ current: undefined });

/** Keys that lead to another screen, where their repeats would act again. */
const ONCE_A_PRESS: readonly (Command | undefined)[] = [
  'confirm',
  'back',
  'help',
  'hint',
  'solution',
  'share',
];

/** In place of Ink's `useInput`, for the one screen on show. */
export function useKeys(handler: Handler, extras: Extras = {}): void {
  const active = use(ListenerContext);
  useLayoutEffect(() => {
    active.current = { handler, extras };
    return () => (active.current = undefined);
  });

  const { reportMouse } = useTerminal();
  useLayoutEffect(() => {
    if (!extras.mouse) return;
    reportMouse(true);
    return () => reportMouse(false);
  }, [extras.mouse, reportMouse]);
}

/** Hands keys to the screen on show, one at a time. */
export function Keyboard({ children }: { children: ReactNode }): ReactElement {
  const { exit } = useApp();
  const { stdin } = useStdin();
  const terminal = useTerminal();
  const listener = useRef<Listener>(undefined);
  const queue = useRef<Key[]>([]);
  const waiting = useRef(false);
  const [turn, setTurn] = useState(0);

  function press(key: Key): boolean | void {
    const command = commandFor(key.name);
    const { handler, extras } = listener.current ?? {};
    const own = extras?.takes?.(key.name) ? undefined : key.name;
    if (key.mouse && !extras?.mouse) return true;
    if (own === 'Ctrl-C') exit();
    else if (own === 'Ctrl-Z') terminal.suspend();
    else if (key.name === 'Ctrl-L') terminal.redraw();
    else if (key.repeat && ONCE_A_PRESS.includes(command)) return true;
    // No move is made unseen.
    else if (!isTooSmall(terminal.window) || command === 'back')
      return handler?.({ ...key, command });
  }

  const drain = useEffectEvent((): void => {
    waiting.current = false;
    while (!waiting.current && queue.current.length > 0)
      waiting.current = !press(queue.current.shift()!);
    if (waiting.current) setTurn((before) => before + 1);
  });

  useEffect(() => {
    if (!waiting.current) return;
    const next = setImmediate(drain);
    return () => clearImmediate(next);
  }, [turn]);

  useEffect(() => {
    const enqueue = (key: Key): void => {
      queue.current.push(key);
      if (!waiting.current) drain();
    };
    const mustNotRepeat = ({ name }: Key): boolean => ONCE_A_PRESS.includes(commandFor(name));
    return readKeys(stdin, markRepeats(enqueue, mustNotRepeat));
  }, [stdin]);

  return <ListenerContext value={listener}>{children}</ListenerContext>;
}
