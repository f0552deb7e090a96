// What every screen is made of.

import { stripVTControlCharacters } from 'node:util';
import type { Size } from '@tileturn/core';
import { keyName, KEYS, type Command, type Control } from '@tileturn/shell';
import chalk from 'chalk';
import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { PAGE_WIDTH } from './display.tsx';
import { COLOURS, type Theme } from './theme.ts';

interface PageProps {
  readonly size: Size;
  readonly title: string;
  /** At the right end of the title's row. */
  readonly corner?: string;
  /** From `footerFor`. */
  readonly footer: readonly string[];
  readonly children: ReactNode;
}

export function Page({ size, title, corner, footer, children }: PageProps): ReactElement {
  return (
    <Box flexDirection="column" alignItems="center" height={size.height}>
      <Box width={columnOf(size)} flexShrink={0} justifyContent="space-between" gap={2}>
        <Text bold wrap="truncate">
          {title}
        </Text>
        <Box flexShrink={0}>
          <Text>{corner}</Text>
        </Box>
      </Box>
      {children}
      <Line size={size}>{footer.join('\n')}</Line>
    </Box>
  );
}

interface LineProps {
  readonly size: Size;
  /** Where a line that is too long is cut. */
  readonly cut?: 'start' | 'middle' | 'end';
  readonly centred?: boolean;
  readonly children?: ReactNode;
}

/** A row that is there even when empty, so that nothing around it moves. */
export function Line({ size, cut = 'end', centred, children }: LineProps): ReactElement {
  return (
    <Box
      width={columnOf(size)}
      minHeight={1}
      flexShrink={0}
      justifyContent={centred ? 'center' : 'flex-start'}
    >
      <Text wrap={`truncate-${cut}`}>{children}</Text>
    </Box>
  );
}

/** Takes the rows that are left, and centres its content in them. */
export function Middle({ children }: { children: ReactNode }): ReactElement {
  return (
    <Box
      flexGrow={1}
      width="100%"
      flexDirection="column"
      justifyContent="center"
      alignItems="center"
    >
      {children}
    </Box>
  );
}

export function columnOf({ width }: Size): number {
  return Math.min(PAGE_WIDTH, width) - 2;
}

/** ASCII has no arrows, and a `>` would be taken for a key of its own, so a letter stands in. */
export function keyFor(command: Command, { ascii }: Theme): string {
  return keyName(KEYS[command].find((key) => !ascii || !key.startsWith('Arrow'))!);
}

export function keyHint(keys: string, label: string): string {
  return `${chalk[COLOURS.accent].bold(keys)} ${label}`;
}

/** The keys of a screen in as many rows as they need. Keys with one label are shown together. */
export function footerFor(controls: readonly Control[], size: Size, theme: Theme): string[] {
  const keys = new Map<string, string[]>();
  for (const { command, label } of controls) {
    keys.set(label, [...(keys.get(label) ?? []), keyFor(command, theme)]);
  }
  return fill(
    [...keys].map(([label, each]) => keyHint(each.join(theme.ascii ? '/' : ''), chalk.dim(label))),
    columnOf(size),
  );
}

/** Sets items in rows, breaking none. */
export function fill(items: readonly string[], width: number, gap = '  '): string[] {
  const rows: string[] = [];
  for (const item of items) {
    const longer = rows.length > 0 && rows.at(-1) + gap + item;
    if (longer && stripVTControlCharacters(longer).length <= width) rows[rows.length - 1] = longer;
    else rows.push(item);
  }
  return rows;
}

/** Our own prose, in rows. */
export function wrap(text: string, width: number): string[] {
  return fill(text.split(' '), width, ' ');
}
