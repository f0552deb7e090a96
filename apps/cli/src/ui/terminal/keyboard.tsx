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

const HandlerContext = createContext<RefObject<Handler | undefined>>({ current: undefined });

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
export function useKeys(handler: Handler): void {
  const active = use(HandlerContext);
  useLayoutEffect(() => {
    active.current = handler;
    return () => (active.current = undefined);
  });
}

/** Hands keys to the screen on show, one at a time. */
export function Keyboard({ children }: { children: ReactNode }): ReactElement {
  const { exit } = useApp();
  const { stdin } = useStdin();
  const terminal = useTerminal();
  const handler = useRef<Handler>(undefined);
  const queue = useRef<Key[]>([]);
  const waiting = useRef(false);
  const [turn, setTurn] = useState(0);

  function press(key: Key): boolean | void {
    const command = commandFor(key.name);
    if (key.name === 'Ctrl-C') exit();
    else if (key.name === 'Ctrl-Z') terminal.suspend();
    else if (key.name === 'Ctrl-L') terminal.redraw();
    else if (key.repeat && ONCE_A_PRESS.includes(command)) return true;
    // No move is made unseen.
    else if (!isTooSmall(terminal.window) || command === 'back')
      return handler.current?.({ ...key, command });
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

  return <HandlerContext value={handler}>{children}</HandlerContext>;
}
