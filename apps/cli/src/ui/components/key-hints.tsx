import { keyName, KEYS, type Command, type Control } from '@tileturn/shell/play';
import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Press } from '../terminal/keyboard.tsx';
import { COLOURS, useTheme, type Theme } from '../theme.ts';
import { fill } from './text.tsx';

/** What a key does: one of the shell's commands, or a key of the terminal's own. */
export type Offer = Control | { readonly keys: string; readonly label: string };

export interface KeyHint {
  readonly keys: string;
  readonly label: string;
}

/** An offer that its screen carries out. `names` are its keys, if they are not a command's. */
export type Action = Offer & { readonly names?: readonly string[]; run(press: Press): void };

/** False if no action is bound to the key. Holding it does the action once. */
export function runAction(actions: readonly Action[], press: Press): boolean {
  const action = actions.find((each) =>
    'command' in each ? each.command === press.command : each.names?.includes(press.name),
  );
  if (!press.repeat) action?.run(press);
  return action !== undefined;
}

const GAP = '  ';

/** ASCII has no arrows, and a `>` would be taken for a key of its own, so a letter stands in. */
function keyFor(command: Command, { ascii }: Theme): string {
  return keyName(KEYS[command].find((key) => !ascii || !key.startsWith('Arrow'))!);
}

/** Keys with one label are shown together. */
export function hintsFor(offers: readonly Offer[], theme: Theme): KeyHint[] {
  const keys = new Map<string, string[]>();
  for (const offer of offers) {
    const key = 'keys' in offer ? offer.keys : keyFor(offer.command, theme);
    keys.set(offer.label, [...(keys.get(offer.label) ?? []), key]);
  }
  return [...keys].map(([label, each]) => ({ keys: each.join(theme.ascii ? '/' : ''), label }));
}

/** Hints in at most `most` rows. The last two, help and back, outlast those before them. */
export function hintRows(hints: readonly KeyHint[], width: number, most: number): KeyHint[][] {
  const rows = fill(hints, width, ({ keys, label }) => `${keys} ${label}`.length, GAP.length);
  return rows.length > most ? hintRows(hints.toSpliced(-3, 1), width, most) : rows;
}

/** On one row. */
export function KeyHints({
  offers,
  dim,
}: {
  offers: readonly Offer[];
  dim?: boolean;
}): ReactElement {
  return (
    <Text>
      {hintsFor(offers, useTheme()).map(({ keys, label }, index) => (
        <Text key={label}>
          {index > 0 && GAP}
          <Text color={COLOURS.accent} bold>
            {keys}
          </Text>{' '}
          <Text dimColor={dim}>{label}</Text>
        </Text>
      ))}
    </Text>
  );
}
