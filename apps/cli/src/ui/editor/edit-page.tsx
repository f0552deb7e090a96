import { printable } from '@tileturn/core';
import { describeCursor, draftTitle, shownCanvas } from '@tileturn/shell/editor';
import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { Frame, FRAME, useBackdrop } from '../board/frame.tsx';
import { Picture } from '../board/picture.ts';
import { Page, useLayout } from '../components/page.tsx';
import { useTerminal } from '../terminal/full-screen.tsx';
import { useTheme } from '../theme.ts';
import { footerFor } from './footer.ts';
import { drawEdit } from './marks.ts';
import { Palette, PALETTE_ROWS } from './palette.tsx';
import { Buttons } from './pointing.ts';
import type { Session } from './session.ts';
import { ActorLine, findingRows, Status } from './status.tsx';
import { useCamera } from './use-camera.ts';
import { useControls } from './use-controls.tsx';
import { useEditView } from './use-edit-view.ts';

const FOOTER_ROWS = 2;
/** The verdict and a message, and the selected actor if the game has any. */
const STATUS_ROWS = 4;
/** The findings stand beside the board if it leaves this many columns, and otherwise below it. */
const SIDE_COLUMNS = 30;
const NO_CANVAS = { width: 1, height: 1 };

export function EditPage({
  session,
  onLeave,
}: {
  session: Session;
  onLeave(): void;
}): ReactElement {
  const { editing } = session;
  const { game, editor } = editing;
  const theme = useTheme();
  const view = useEditView(editing);
  const { offers, selection, turn } = view;
  const canvas = shownCanvas(editor, view);

  const layout = useLayout(footerFor(view), FOOTER_ROWS);
  const { width, height } = layout.body;
  const room = { width: useTerminal().room.width, height: height - PALETTE_ROWS - STATUS_ROWS };
  const camera = useCamera(canvas ?? NO_CANVAS, offers?.previewed?.cells[0] ?? view.cursor, room);
  const [buttons] = useState(() => new Buttons());
  useControls(session, camera, buttons, onLeave);

  // There is no room for a list of offers, so the best is shown as soon as the search ends.
  useEffect(() => {
    if (offers?.list[0] && !offers.busy && !offers.previewed) editing.preview(offers.list[0]);
  }, [editing, offers]);

  const { scale } = camera;
  const backdrop = useBackdrop(game.pieces, scale);
  const smallBackdrop = useBackdrop(game.pieces, 1);
  const picture = canvas && new Picture(canvas.scene(turn), camera.view, backdrop, theme);
  if (picture) drawEdit(picture, view, canvas);

  const boardWidth = camera.view.width * 2 * scale + 2;
  const beside = width - boardWidth - 2;
  const isBeside = beside >= SIDE_COLUMNS;
  const rowsLeft = room.height - (isBeside ? 0 : camera.view.height * scale + FRAME.height);
  const findings =
    view.showAnalysis && !offers?.previewed && rowsLeft > 0
      ? findingRows(view, smallBackdrop, isBeside ? beside : width).slice(0, rowsLeft)
      : [];

  const state = session.isSaved ? '' : ' (not saved)';
  const cursor = describeCursor(game, view);
  const selected =
    selection && `${selection.width} by ${selection.height} selected ${theme.signs.dot} ${cursor}`;
  return (
    <Page
      layout={layout}
      title={printable(draftTitle(view.draft)) + state}
      corner={selected && selected.length < width * 0.7 ? selected : cursor}
    >
      <Palette
        editing={editing}
        brush={view.brush}
        tool={view.tool}
        width={width}
        buttons={buttons}
      />
      <Box
        width={Math.max(width, boardWidth)}
        height={room.height}
        flexShrink={0}
        flexDirection={isBeside ? 'row' : 'column'}
        alignItems="flex-start"
        columnGap={2}
      >
        {picture ? (
          <Frame
            ref={camera.frame}
            picture={picture}
            board={canvas}
            scale={scale}
            lit={turn > 0 || Boolean(offers?.previewed)}
          />
        ) : (
          <Text>This text is too large to draw.</Text>
        )}
        <Box flexDirection="column">{findings}</Box>
      </Box>
      <Box
        width={width}
        height={STATUS_ROWS}
        flexShrink={0}
        flexDirection="column"
        overflowY="hidden"
      >
        {canvas?.cast && <ActorLine view={view} cast={canvas.cast} width={width} />}
        <Status view={view} />
      </Box>
    </Page>
  );
}
