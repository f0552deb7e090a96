import type { Direction, Piece, Size, View } from '@tileturn/core';
import { follow } from '@tileturn/shell/play';
import { Box, Text, type BoxProps } from 'ink';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { useTheme } from '../theme.ts';
import { backdropOf } from './looks.ts';
import { tilesIn, type Shown } from './picture.ts';
import { Strip } from './strip.tsx';
import { Tile, type Scale } from './tile.ts';

/** The columns and rows that the frame takes, with a column's margin at each side. */
const FRAME: Size = { width: 4, height: 2 };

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

/** The rows that a `Board` will take. */
export function boardHeight(board: Size, room: Size, scale: Scale): number {
  return Math.min(board.height, cellsIn(room, scale).height) * scale + FRAME.height;
}

function cellsIn({ width, height }: Size, scale: Scale): Size {
  return {
    width: Math.floor((width - FRAME.width) / (2 * scale)),
    height: Math.floor((height - FRAME.height) / scale),
  };
}

interface BoardProps {
  readonly pieces: readonly Piece[];
  readonly shown: Shown;
  /** The columns and rows that it may take. */
  readonly room: Size;
  readonly scale?: Scale;
}

/** Any game's scene in a frame. A board that is larger than its room scrolls with the player. */
export function Board({ pieces, shown, room, scale: asked }: BoardProps): ReactElement {
  const theme = useTheme();
  const { scene, ahead } = shown;
  const scale = asked ?? scaleFor(scene, room);
  const backdrop = useMemo(
    () => Tile.blank(scale, theme).with(backdropOf(pieces)),
    [pieces, scale, theme],
  );

  const before = useRef<View>(undefined);
  const view = follow(scene, scene.focus, cellsIn(room, scale), before.current);
  useEffect(() => void (before.current = view));

  const [across, down] = [view.width * 2 * scale, view.height * scale];
  return (
    <Box
      width={across + 2}
      flexDirection="column"
      flexShrink={0}
      borderStyle={theme.ascii ? 'classic' : 'round'}
      borderColor={ahead ? 'yellow' : undefined}
      borderDimColor={!ahead}
    >
      {tilesIn(shown, view, backdrop, theme).map((row, y) => (
        <Box key={y}>
          {stripsOf(row, STRIP[scale]).map((strip, x) => (
            <Strip key={x} tiles={strip} />
          ))}
        </Box>
      ))}
      {view.y > 0 && <More way="up" marginLeft={across >> 1} marginTop={-1} />}
      {view.x > 0 && <More way="left" marginLeft={-1} marginTop={down >> 1} />}
      {view.y + view.height < scene.height && (
        <More way="down" marginLeft={across >> 1} marginTop={down} />
      )}
      {view.x + view.width < scene.width && (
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
