import { clamp, InputError, printable } from '@tileturn/core';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { inverse } from '../board/tile.ts';
import { useNavigation } from '../navigation.tsx';
import { useKeys, type Press } from '../terminal/keyboard.tsx';
import { COLOURS, useTheme } from '../theme.ts';
import { Notes, Page, useLayout } from './page.tsx';
import { Line, Paragraph } from './text.tsx';

interface PromptProps {
  readonly title: string;
  readonly question: string;
  /** What Enter does, like "save". */
  readonly verb: string;
  readonly text?: string;
  /** Where the caret starts, if not at the end. */
  readonly caret?: number;
  /** Leaves the screen, or throws an `InputError` that says what is wrong with the text. */
  submit(text: string): void | Promise<void>;
}

/** The characters of a line on each side of its caret. */
type Field = readonly [before: string[], after: string[]];

/** A page that asks for one line of text. */
export function Prompt(props: PromptProps): ReactElement {
  const { title, question, verb, text = '', caret = text.length, submit } = props;
  const { back } = useNavigation();
  const { ascii } = useTheme();
  const [field, setField] = useState<Field>([[...text.slice(0, caret)], [...text.slice(caret)]]);
  const [failure, setFailure] = useState<string>();
  const layout = useLayout([
    { keys: 'Enter', label: verb },
    { keys: 'Ctrl-U', label: 'clear' },
    { keys: 'Esc', label: 'back' },
  ]);

  useKeys((press) => {
    setFailure(undefined);
    if (press.name === 'Escape') return back();
    if (press.name !== 'Enter') return setField(typed(field, press));
    void finish();
  });

  async function finish(): Promise<void> {
    try {
      await submit(field.flat().join(''));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFailure(error.message);
    }
  }

  const { width } = layout.body;
  // The border, its padding and the caret take five columns.
  const room = width - 5;
  const shown = (characters: string[]): string => printable(characters.join(''));
  const after = shown(field[1].slice(1, room));
  const before = shown(field[0].slice(-room)).slice(Math.min(after.length, room >> 1) - room);
  return (
    <Page layout={layout} title={title}>
      <Paragraph text={question} width={width} />
      <Box width={width} borderStyle={ascii ? 'classic' : 'round'} borderDimColor paddingX={1}>
        <Line>{before + inverse(printable(field[1][0] ?? ' ')) + after}</Line>
      </Box>
      <Notes width={width} height={6}>
        <Text color={COLOURS.bad}>{failure}</Text>
      </Notes>
    </Page>
  );
}

function typed([before, after]: Field, { name, pasted }: Press): Field {
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[name];
  if (by) {
    const all = [...before, ...after];
    const caret = clamp(before.length + by, 0, all.length);
    return [all.slice(0, caret), all.slice(caret)];
  }
  if (name === 'Backspace') return [before.slice(0, -1), after];
  if (name === 'Delete') return [before, after.slice(1)];
  if (name === 'Ctrl-U') return [[], []];
  const added = pasted?.trim().replace(/\p{Cc}+/gu, ' ') ?? (/^\P{Cc}$/u.test(name) ? name : '');
  return [[...before, ...added], after];
}
