// Small pieces of text that many screens use.

import { Box, Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import { useTheme } from '../theme.ts';

/** Text that keeps to one row. Ink marks a cut with an ellipsis, which ASCII lacks. */
export function Line(props: TextProps): ReactElement {
  const { ascii } = useTheme();
  return (
    <Box height={1} overflowY={ascii ? 'hidden' : 'visible'}>
      <Text wrap={ascii ? 'wrap' : 'truncate'} {...props} />
    </Box>
  );
}

/** A row at a time, so that a parent can centre each. */
export function Paragraph({
  text,
  width,
  ...style
}: { text: string; width: number } & TextProps): ReactElement[] {
  return wrap(text, width).map((row, index) => (
    <Text key={index} {...style}>
      {row}
    </Text>
  ));
}

export function Stars({ count, outOf = 3 }: { count: number; outOf?: number }): ReactElement {
  const { painted, signs } = useTheme();
  return (
    <Text>
      <Text color={painted ? 'ansi256(172)' : 'yellow'}>{signs.star.repeat(count)}</Text>
      <Text dimColor>{signs.noStar.repeat(outOf - count)}</Text>
    </Text>
  );
}

/** Sets items in rows of a width, breaking none. */
export function fill<T>(
  items: readonly T[],
  width: number,
  widthOf: (item: T) => number,
  gap: number,
): T[][] {
  const rows: T[][] = [];
  let used = Infinity;
  for (const item of items) {
    used += gap + widthOf(item);
    if (used <= width) rows.at(-1)!.push(item);
    else {
      rows.push([item]);
      used = widthOf(item);
    }
  }
  return rows;
}

/** Our own prose, in rows. */
export function wrap(text: string, width: number): string[] {
  return fill(text.split(' '), width, ({ length }) => length, 1).map((row) => row.join(' '));
}
