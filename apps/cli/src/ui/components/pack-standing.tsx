import { grouped } from '@tileturn/core';
import { standingIn } from '@tileturn/shell/library';
import type { PackOutline } from '@tileturn/shell/packs';
import { Text } from 'ink';
import type { ReactElement } from 'react';
import { useStore } from '../hooks/use-progress.ts';
import { Stars } from './text.tsx';

/** Like "12/90 ★". */
export function PackStanding({ pack }: { pack: PackOutline }): ReactElement {
  const { stars, mostStars } = standingIn(useStore(), pack);
  return (
    <Text>
      {grouped(stars)}/{grouped(mostStars)} <Stars count={1} outOf={1} />
    </Text>
  );
}
