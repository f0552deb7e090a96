import type { Piece } from '@tileturn/core';
import { editorKeyName, TOOLS, type Editing, type Tool } from '@tileturn/shell/editor';
import { Box, Text, type DOMElement } from 'ink';
import { memo, type ReactElement, type ReactNode, type Ref } from 'react';
import { useBackdrop } from '../board/frame.tsx';
import { lookOf } from '../board/looks.ts';
import { Strip } from '../board/strip.tsx';
import { COLOURS, useTheme } from '../theme.ts';
import type { Buttons } from './pointing.ts';

export const PALETTE_ROWS = 2;

/** In fewer columns, only the chosen brush and tool have their names. */
const ROOMY = 78;

interface PaletteProps {
  readonly editing: Editing;
  readonly brush: Piece;
  readonly tool: Tool;
  readonly width: number;
  readonly buttons: Buttons;
}

/** The brushes and the tools, each with its key. */
export const Palette = memo(function Palette(props: PaletteProps): ReactElement {
  const { editing, brush, tool, width, buttons } = props;
  const backdrop = useBackdrop(editing.game.pieces, 1);
  const isRoomy = width >= ROOMY;
  return (
    <Box
      width={width}
      height={PALETTE_ROWS}
      flexShrink={0}
      flexDirection="column"
      overflow="hidden"
    >
      <Box columnGap={Number(isRoomy)}>
        {editing.editor.brushes.map((each, index) => (
          <Choice
            key={each.id}
            ref={buttons.doing(() => editing.choose(each))}
            shortcut={String(index + 1)}
            name={index === 0 ? 'erase' : each.name}
            isChosen={each === brush && tool !== 'select'}
            isRoomy={isRoomy}
          >
            {index > 0 && <Strip tiles={[backdrop.with(lookOf(each))]} />}
          </Choice>
        ))}
      </Box>
      <Box columnGap={1}>
        {TOOLS.map((each) => (
          <Choice
            key={each}
            ref={buttons.doing(() => editing.handle(each))}
            shortcut={editorKeyName(each)}
            name={each}
            isChosen={each === tool}
            isRoomy={isRoomy}
          />
        ))}
      </Box>
    </Box>
  );
});

interface ChoiceProps {
  readonly ref: Ref<DOMElement>;
  readonly shortcut: string;
  readonly name: string;
  readonly isChosen: boolean;
  readonly isRoomy: boolean;
  readonly children?: ReactNode;
}

function Choice({ ref, shortcut, name, isChosen, isRoomy, children }: ChoiceProps): ReactElement {
  const { pointer } = useTheme().signs;
  return (
    <Box ref={ref} flexShrink={0}>
      <Text color={COLOURS.accent} bold>
        {(isChosen ? pointer : ' ') + shortcut}
      </Text>
      {children}
      {(isRoomy || isChosen) && <Text bold={isChosen} dimColor={!isChosen}>{` ${name}`}</Text>}
    </Box>
  );
}
