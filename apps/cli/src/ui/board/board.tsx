import type { Piece, Size, View } from '@tileturn/core';
import { follow } from '@tileturn/shell/play';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTheme } from '../theme.ts';
import { cellsIn, Frame, FRAME, scaleFor, useBackdrop } from './frame.tsx';
import { Picture } from './picture.ts';
import { drawPlay, type Shown } from './play-marks.ts';
import type { Scale } from './tile.ts';

/** The rows that a `Board` will take. */
export function boardHeight(board: Size, room: Size, scale: Scale): number {
  return Math.min(board.height, cellsIn(room, scale).height) * scale + FRAME.height;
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

  const before = useRef<View>(undefined);
  const view = follow(scene, shown.cursor ?? scene.focus, cellsIn(room, scale), before.current);
  useEffect(() => void (before.current = view));

  const picture = new Picture(scene, view, useBackdrop(pieces, scale), theme);
  drawPlay(picture, shown, theme);
  return <Frame picture={picture} board={scene} scale={scale} lit={Boolean(ahead)} />;
}
