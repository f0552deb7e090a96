import { endingOf } from '@tileturn/shell/library';
import type { Pack } from '@tileturn/shell/packs';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Banner } from '../components/banner.tsx';
import { PackStanding } from '../components/pack-standing.tsx';
import { Notes, Page, useLayout } from '../components/page.tsx';
import { useStore } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
import { useKeys } from '../terminal/keyboard.tsx';
import { COLOURS } from '../theme.ts';

export function EndingScreen({ pack }: { pack: Pack }): ReactElement {
  const { back } = useNavigation();
  const { heading, lines } = endingOf(useStore(), pack);
  const layout = useLayout([{ command: 'back', label: 'back' }]);
  useKeys(({ command }) => {
    if (command === 'back' || command === 'confirm') back();
  });
  return (
    <Page layout={layout} title={pack.title} corner={<PackStanding pack={pack} />}>
      <Banner />
      <Notes width={layout.body.width} height={8}>
        <Box marginY={1}>
          <Text bold color={COLOURS.good}>
            {heading}
          </Text>
        </Box>
        {lines.map((line) => (
          <Text key={line}>{line}</Text>
        ))}
      </Notes>
    </Page>
  );
}
