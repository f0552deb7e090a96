import type { Size } from '@tileturn/core';
import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useTerminal } from '../terminal/full-screen.tsx';
import { useTheme } from '../theme.ts';
import { hintRows, hintsFor, KeyHints, type KeyHint, type Offer } from './key-hints.tsx';
import { Line } from './text.tsx';

/** Text keeps to this many columns in the middle of a wide window. A board may be wider. */
const WIDEST = 118;
/** In a window with fewer rows, the footer gets only one. */
const TALL = 22;

export interface Layout {
  /** The room for text between the title and the footer. */
  readonly body: Size;
  readonly footer: readonly (readonly KeyHint[])[];
}

/** Works out a page's rows before it is drawn, so that its content can be cut to fit in one pass. */
export function useLayout(offers: readonly Offer[], footerRows?: number): Layout {
  const { room } = useTerminal();
  const width = Math.min(WIDEST, room.width - 2);
  const most = room.height < TALL ? 1 : 2;
  const footer = hintRows(hintsFor(offers, useTheme()), width, most);
  const height = room.height - 1 - Math.min(most, footerRows ?? footer.length);
  return { body: { width, height }, footer };
}

interface PageProps {
  readonly layout: Layout;
  readonly title: string;
  /** At the right end of the title's row. */
  readonly corner?: ReactNode;
  readonly children: ReactNode;
}

export function Page({ layout, title, corner, children }: PageProps): ReactElement {
  const { body, footer } = layout;
  return (
    <Box flexGrow={1} flexDirection="column" alignItems="center">
      <Box width={body.width} flexShrink={0} justifyContent="space-between" gap={2}>
        <Line bold>{title}</Line>
        <Box flexShrink={0}>
          <Text>{corner}</Text>
        </Box>
      </Box>
      <Box
        minHeight={body.height}
        flexShrink={0}
        flexDirection="column"
        alignItems="center"
        justifyContent="center"
      >
        {children}
      </Box>
      {/* A body that needs more rows takes them from the top of the footer. */}
      <Box
        width={body.width}
        height={0}
        flexGrow={1}
        flexDirection="column"
        justifyContent="flex-end"
        overflowY="hidden"
      >
        {footer.map((row, index) => (
          <Box key={index} flexShrink={0}>
            <KeyHints offers={row} dim />
          </Box>
        ))}
      </Box>
    </Box>
  );
}

interface NotesProps extends Size {
  readonly children?: ReactNode;
}

/** Centred text in rows that are there even when empty, so that nothing around them moves. */
export function Notes({ width, height, children }: NotesProps): ReactElement {
  return (
    <Box height={height} flexShrink={0} overflowY="hidden" alignItems="flex-start">
      <Box width={width} flexDirection="column" alignItems="center">
        {children}
      </Box>
    </Box>
  );
}
