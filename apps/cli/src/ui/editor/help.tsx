// The editor's two pages to read: its keys, and the analysis in full.

import { describeVerdict, editorKeyHelp, type Editing } from '@tileturn/shell/editor';
import type { ReactElement } from 'react';
import { useBackdrop } from '../board/frame.tsx';
import { Legend } from '../board/legend.tsx';
import { KeyHints } from '../components/key-hints.tsx';
import { Reading } from '../components/reading.tsx';
import { fill, wrap } from '../components/text.tsx';
import { useTheme } from '../theme.ts';
import { findingRows } from './status.tsx';
import { useEditView } from './use-edit-view.ts';

const KEY_COLUMN = 38;

const MOUSE = 'The mouse paints too: the right button erases, and the wheel scrolls.';
const COPYING = 'Ctrl-C copies a selection. With none it quits, and unsaved changes are kept.';

export function EditorHelp({ editing }: { editing: Editing }): ReactElement {
  const { game, editor, view } = editing;
  const cast = view.parsed.canvas?.cast;
  const { ascii } = useTheme();
  const keys = {
    ...Object.fromEntries(editorKeyHelp(editor, cast)),
    ...(ascii && { 'Move the cursor': ['Arrows'] }),
    ...(cast && { 'Type its patrol': ['e'] }),
    Scroll: ['PgUp', 'PgDn', 'Home', 'End'],
    'Width and height': ['w'],
    'Suggest: harder, tidier': ['h', 'c'],
    'Read the analysis or problems': ['a'],
    'Save, leave': ['Ctrl-S', 'q'],
  };
  const hints = Object.entries(keys).map(([deed, names]) => {
    const keys = names.join(' ');
    return { keys, label: deed.toLowerCase().padEnd(KEY_COLUMN - keys.length - 1) };
  });
  return (
    <Reading
      title="Editing"
      rows={(width) => [
        ...fill(hints, width, () => KEY_COLUMN, 2).map((row) => <KeyHints offers={row} />),
        '',
        ...[MOUSE, COPYING].flatMap((text) => wrap(text, width)),
        <Legend pieces={game.pieces} withDangers={cast !== undefined} width={width} />,
      ]}
    />
  );
}

export function Analysis({ editing }: { editing: Editing }): ReactElement {
  const view = useEditView(editing);
  const backdrop = useBackdrop(editing.game.pieces, 1);
  const { headline, detail } = describeVerdict(view);
  return (
    <Reading
      title={headline}
      rows={(width) => [...wrap(detail, width), '', ...findingRows(view, backdrop, width)]}
    />
  );
}
