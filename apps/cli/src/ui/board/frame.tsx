import type { Direction, Piece, Size } from '@tileturn/core';
import { Box, Text, type BoxProps, type DOMElement } from 'ink';
import { useMemo, type ReactElement, type Ref } from 'react';
import { useTheme } from '../theme.ts';
import { backdropOf } from './looks.ts';
import type { Picture } from './picture.ts';
import { Strip } from './strip.tsx';
import { Tile, type Scale } from './tile.ts';

/** The columns and rows that the frame takes, with a column's margin at each side. */
export const FRAME: Size = { width: 4, height: 2 };

/** In less room, cells stay small even on a small board, so that all levels look alike. */
const LARGE_ROOM: Size = { width: 90, height: 20 };

/**
 * Ink's time for a text grows faster than its length, and it reads equal texts only once a frame.
 * So a row is cut into strips of this many cells, by scale, and many strips are alike.
 */
const STRIP = { 1: 8, 2: 2, 3: 1 } as const;

/** The largest cells at which a whole board fits into so many columns and rows. */
export function scaleFor(board: Size, room: Size): Scale {
  if (room.width < LARGE_ROOM.width || room.height < LARGE_ROOM.height) return 1;
  const fits = (scale: Scale): boolean => {
    const cells = cellsIn(room, scale);
    return board.width <= cells.width && board.height <= cells.height;
  };
  return ([3, 2] as const).find(fits) ?? 1;
}

/** The cells that fit into so many columns and rows. */
export function cellsIn({ width, height }: Size, scale: Scale): Size {
  return {
    width: Math.floor((width - FRAME.width) / (2 * scale)),
    height: Math.floor((height - FRAME.height) / scale),
  };
}

/** The tile behind a game's pieces. It lasts, since tiles remember what was laid over them. */
export function useBackdrop(pieces: readonly Piece[], scale: Scale): Tile {
  const theme = useTheme();
  return useMemo(() => Tile.blank(scale, theme).with(backdropOf(pieces)), [pieces, scale, theme]);
}

interface FrameProps {
  readonly picture: Picture;
  /** The whole, of which the picture is a part. */
  readonly board: Size;
  readonly scale: Scale;
  /** The border stands out, as the picture is not of the present. */
  readonly lit?: boolean;
  readonly ref?: Ref<DOMElement>;
}

/** A picture in a border. */
export function Frame({
  picture: { tiles, view },
  board,
  scale,
  lit,
  ref,
}: FrameProps): ReactElement {
  const { ascii } = useTheme();
  const [across, down] = [view.width * 2 * scale, view.height * scale];
  return (
    <Box
      ref={ref}
      width={across + 2}
      flexDirection="column"
      flexShrink={0}
      borderStyle={ascii ? 'classic' : 'round'}
      borderColor={lit ? 'yellow' : undefined}
      borderDimColor={!lit}
    >
      {tiles.map((row, y) => (
        <Box key={y}>
          {stripsOf(row, STRIP[scale]).map((strip, x) => (
            <Strip key={x} tiles={strip} />
          ))}
        </Box>
      ))}
      {view.y > 0 && <More way="up" marginLeft={across >> 1} marginTop={-1} />}
      {view.x > 0 && <More way="left" marginLeft={-1} marginTop={down >> 1} />}
      {view.y + view.height < board.height && (
        <More way="down" marginLeft={across >> 1} marginTop={down} />
      )}
      {view.x + view.width < board.width && (
        <More way="right" marginLeft={across} marginTop={down >> 1} />
      )}
    </Box>
  );
}

/** An arrow on the frame, where the board goes on. */
function More({ way, ...place }: { way: Direction } & BoxProps): ReactElement {
  return (
    <Box position="absolute" width={1} {...place}>
      <Text bold>{useTheme().signs[way]}</Text>
    </Box>
  );
}

function stripsOf<T>(row: readonly T[], length: number): T[][] {
  const count = Math.ceil(row.length / length);
  return Array.from({ length: count }, (_, index) =>
    row.slice(index * length, (index + 1) * length),
  );
}
