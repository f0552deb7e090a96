import { clamp, grouped } from '@tileturn/core';
import { Box, Text } from 'ink';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
import { HelpScreen } from '../screens/help.tsx';
import { useKeys } from '../terminal/keyboard.tsx';
import { COLOURS, useTheme } from '../theme.ts';
import { runAction, type Action } from './key-hints.tsx';
import { Notes, Page, useLayout } from './page.tsx';
import { Line, Paragraph } from './text.tsx';

export interface Item {
  readonly label: string;
  /** Said dimly before the detail, unless the window is narrow. */
  readonly aside?: string;
  /** At the right end of the row. */
  readonly detail?: ReactNode;
  /** Shown below the list while the item is picked. */
  readonly note?: string;
  choose(): void;
  /** What other keys do while it is picked. */
  readonly actions?: readonly Action[];
}

interface MenuProps {
  readonly title: string;
  readonly corner?: ReactNode;
  readonly items: readonly Item[];
  /** The item that is picked at first. */
  readonly first?: number;
  /** Stands above the items in place of the title, where there is room for its rows. */
  readonly heading?: { readonly rows: number; readonly content: ReactNode };
  /** What other keys do, whichever item is picked. */
  readonly actions?: readonly Action[];
  /** The note where there is no item. */
  readonly empty?: string;
  readonly leave?: string;
}

const WIDEST = 66;
const ROOMY = 56;
const NOTE_ROWS = 2;

/** A page with a list to pick from. */
export function Menu(props: MenuProps): ReactElement {
  const { title, corner, items, first = 0, heading, empty, leave = 'back' } = props;
  const { signs } = useTheme();
  const { warning } = useStore();
  const navigation = useNavigation();
  const [wanted, pick] = useState(first);
  const picked = clamp(wanted, 0, items.length - 1);
  const item = items[picked];
  const actions = [...(item?.actions ?? []), ...(props.actions ?? [])];
  const layout = useLayout([
    { command: 'up', label: 'pick' },
    { command: 'down', label: 'pick' },
    { command: 'confirm', label: 'choose' },
    ...actions,
    { command: 'help', label: 'help' },
    { command: 'back', label: leave },
  ]);
  const noteRows = warning ? 2 * NOTE_ROWS : NOTE_ROWS;
  // A row at each end of the list says how much more there is.
  const room = layout.body.height - noteRows - 2;
  const top = clamp(picked - (room >> 1), 0, items.length - room);
  const width = Math.min(WIDEST, layout.body.width);
  const showsHeading = heading !== undefined && heading.rows + items.length <= room;

  useKeys((press) => {
    const { name, command, repeat } = press;
    const by = { up: -1, down: 1 }[command as string];
    const jump = { PageUp: picked - room, PageDown: picked + room, Home: 0, End: Infinity }[name];
    // A held key stops at the end of the list.
    if (by) pick(repeat ? picked + by : (picked + by + items.length) % (items.length || 1));
    else if (jump !== undefined) pick(clamp(jump, 0, items.length - 1));
    else if (repeat) return;
    else if (command === 'confirm' || command === 'act') item?.choose();
    else if (command === 'help') navigation.open(<HelpScreen />);
    else if (command === 'back') navigation.back();
    else runAction(actions, press);
  });

  const more = (count: number, sign: string): ReactElement => (
    <Box width={width} height={1} paddingLeft={2}>
      <Text dimColor>{count > 0 && `${sign} ${grouped(count)} more`}</Text>
    </Box>
  );
  return (
    <Page layout={layout} title={showsHeading ? '' : title} corner={corner}>
      {showsHeading && heading.content}
      {more(top, signs.up)}
      {items.slice(top, top + room).map((each, index) => (
        <Row key={top + index} item={each} width={width} isPicked={each === item} />
      ))}
      {more(items.length - top - room, signs.down)}
      <Notes width={layout.body.width} height={noteRows}>
        {warning && <Text color={COLOURS.bad}>{warning}</Text>}
        <Paragraph text={(item ? item.note : empty) ?? ''} width={layout.body.width} italic />
      </Notes>
    </Page>
  );
}

function Row({
  item,
  width,
  isPicked,
}: {
  item: Item;
  width: number;
  isPicked: boolean;
}): ReactElement {
  const { pointer } = useTheme().signs;
  return (
    <Box width={width} justifyContent="space-between" gap={2}>
      <Line bold={isPicked} color={isPicked ? COLOURS.accent : undefined}>
        {isPicked ? pointer : ' '} {item.label}
      </Line>
      <Box flexShrink={0}>
        <Text>
          {item.aside && width >= ROOMY && (
            <Text dimColor>{item.aside + (item.detail ? '  ' : '')}</Text>
          )}
          {item.detail}
        </Text>
      </Box>
    </Box>
  );
}
