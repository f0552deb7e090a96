import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { COLOURS, useTheme } from '../theme.ts';

const TILE = '▀█▀ █ █   █▀▀ \n █  █ █   █▀  \n ▀  ▀ ▀▀▀ ▀▀▀ ';
const TURN = '▀█▀ █ █ █▀▄ █▄ █\n █  █ █ █▀▄ █ ▀█\n ▀  ▀▀▀ ▀ ▀ ▀  ▀';

export const BANNER_ROWS = 3;

/** The name in large letters. */
export function Banner(): ReactElement {
  const { ascii } = useTheme();
  return (
    <Box>
      <Text bold={ascii}>{ascii ? 'T I L E ' : TILE}</Text>
      <Text bold={ascii} color={COLOURS.accent}>
        {ascii ? 'T U R N' : TURN}
      </Text>
    </Box>
  );
}
