import type { Piece } from '@tileturn/core';
import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { fill } from '../components/text.tsx';
import { useTheme } from '../theme.ts';
import { backdropOf, DANGERS, lookOf } from './looks.ts';
import { Strip } from './strip.tsx';
import { Tile, type Scale } from './tile.ts';

const GAP = 2;

interface LegendProps {
  readonly pieces: readonly Piece[];
  readonly withDangers?: boolean;
  readonly width: number;
  readonly scale?: Scale;
}

/** What the signs on a board stand for: as many as fit side by side. */
export const Legend = memo(function Legend(props: LegendProps): ReactElement {
  const { pieces, withDangers, width, scale = 1 } = props;
  const backdrop = Tile.blank(scale, useTheme()).with(backdropOf(pieces));
  const signs = [
    ...pieces
      .filter(({ role }) => role !== 'open' && role !== 'solid')
      .map((piece) => ({ ...lookOf(piece), name: piece.name })),
    ...(withDangers ? Object.values(DANGERS) : []),
  ];
  const [row = []] = fill(signs, width, ({ name }) => 2 * scale + 1 + name.length, GAP);
  return (
    <Box columnGap={GAP} flexShrink={0}>
      {row.map((sign) => (
        <Box key={sign.name} columnGap={1} alignItems="center">
          <Strip tiles={[backdrop.with(sign)]} />
          <Text dimColor>{sign.name}</Text>
        </Box>
      ))}
    </Box>
  );
});
