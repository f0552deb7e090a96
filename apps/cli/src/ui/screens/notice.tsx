import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Page, useLayout } from '../components/page.tsx';
import { useNavigation } from '../navigation.tsx';
import { useKeys } from '../terminal/keyboard.tsx';
import { COLOURS } from '../theme.ts';

interface NoticeProps {
  readonly title: string;
  readonly text: string;
  readonly tone?: keyof typeof COLOURS;
}

/** Says one thing: mostly, why something cannot be opened. */
export function NoticeScreen({ title, text, tone = 'bad' }: NoticeProps): ReactElement {
  const { back } = useNavigation();
  const layout = useLayout([{ command: 'back', label: 'back' }]);
  useKeys(({ command }) => {
    if (command === 'back') back();
  });
  return (
    <Page layout={layout} title={title}>
      <Box width={layout.body.width} justifyContent="center" overflowY="hidden">
        <Text color={COLOURS[tone]}>{text}</Text>
      </Box>
    </Page>
  );
}
