import { Transform } from 'ink';
import { memo, type ReactElement } from 'react';
import { Tile } from './tile.ts';

interface StripProps {
  readonly tiles: readonly Tile[];
}

/**
 * Tiles side by side. Ink lays out a blank of their size and the transform paints it, as Ink would
 * measure painted text anew for every frame and remember each one for good.
 */
export const Strip = memo(function Strip({ tiles }: StripProps): ReactElement {
  const lines = Tile.lines(tiles);
  const blank = lines.map(() => '  '.repeat(lines.length * tiles.length)).join('\n');
  return <Transform transform={(_, row) => lines[row]!}>{blank}</Transform>;
}, hasSameTiles);

function hasSameTiles({ tiles }: StripProps, { tiles: others }: StripProps): boolean {
  return tiles.length === others.length && tiles.every((tile, index) => tile === others[index]);
}
