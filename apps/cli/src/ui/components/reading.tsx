import { clamp } from '@tileturn/core';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { useNavigation } from '../navigation.tsx';
import { useKeys } from '../terminal/keyboard.tsx';
import { useTheme } from '../theme.ts';
import { Page, useLayout } from './page.tsx';

interface ReadingProps {
  readonly title: string;
  /** Its rows, for a width. */
  rows(width: number): readonly (string | ReactElement)[];
}

/** A page of text that scrolls. */
export function Reading({ title, rows: rowsFor }: ReadingProps): ReactElement {
  const navigation = useNavigation();
  const { signs } = useTheme();
  const [wanted, scrollTo] = useState(0);
  const layout = useLayout([
    { command: 'up', label: 'scroll' },
    { command: 'down', label: 'scroll' },
    { command: 'back', label: 'back' },
  ]);
  const { width, height } = layout.body;
  const rows = rowsFor(width);
  const room = height - 2;
  const top = clamp(wanted, 0, rows.length - room);

  useKeys(({ name, command }) => {
    const by =
      { up: -1, down: 1, act: room }[command as string] ?? { PageUp: -room, PageDown: room }[name];
    if (by) scrollTo(top + by);
    else if (command === 'back' || command === 'help') navigation.back();
  });

  const more = top + room < rows.length && <Text dimColor>more {signs.down}</Text>;
  return (
    <Page layout={layout} title={title} corner={more}>
      <Box width={width} flexGrow={1} flexDirection="column" paddingTop={1}>
        {rows.slice(top, top + room).map((row, index) => (
          <Box key={top + index} height={1}>
            {typeof row === 'string' ? <Text>{row}</Text> : row}
          </Box>
        ))}
      </Box>
    </Page>
  );
}
