import { grouped, plural, type Game } from '@tileturn/core';
import { gameById, GAMES, numberedTitle } from '@tileturn/shell';
import { BUILT_IN_PACKS } from '@tileturn/shell/built-in';
import { dayOf, describeStreaks, streaksOf } from '@tileturn/shell/daily';
import { allPacks, whatNext } from '@tileturn/shell/library';
import type { ProgressStore } from '@tileturn/shell/progress';
import { Text } from 'ink';
import type { ReactElement } from 'react';
import { Banner, BANNER_ROWS } from '../components/banner.tsx';
import { Menu, type Item } from '../components/menu.tsx';
import { PackStanding } from '../components/pack-standing.tsx';
import { Stars } from '../components/text.tsx';
import { DraftsMenu } from '../editor/drafts-menu.tsx';
import { useProgress } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
import { useTheme } from '../theme.ts';
import { CalendarScreen } from './calendar.tsx';
import { GameScreen } from './game.tsx';
import { HelpScreen } from './help.tsx';
import { LibraryScreen } from './library.tsx';
import { PackScreen } from './pack.tsx';
import { RandomScreen } from './random.tsx';
import { UnfinishedScreen } from './unfinished.tsx';

export function HomeScreen(): ReactElement {
  const store = useProgress();
  const { open } = useNavigation();
  const next = whatNext(store);
  const unfinished = store.unfinished();
  const begun = unfinished.some(({ key }) => key === next?.key);

  const items: Item[] = [
    next
      ? {
          label: `${begun ? 'Continue' : 'Start'}: ${numberedTitle(next)}`,
          aside: gameById(next.game).title,
          note: begun ? 'Carry on where you left off.' : 'Two puzzle games, one turn at a time.',
          choose: () => open(<GameScreen puzzle={next} />),
        }
      : {
          label: 'Start: a random level',
          note: 'You have won every level of every pack.',
          choose: () => open(<RandomScreen />),
        },
    ...GAMES.flatMap(({ id, tagline }) =>
      BUILT_IN_PACKS.filter((pack) => pack.id === id).map((pack) => ({
        label: pack.title,
        detail: <PackStanding pack={pack} />,
        note: tagline,
        choose: () => open(<PackScreen pack={pack} />),
      })),
    ),
    ...GAMES.map((game) => ({
      label: `Daily: ${game.title}`,
      detail: <Today game={game} store={store} />,
      note: `A new level each day, the same for everyone. ${describeStreaks(streaksOf(store, game.id))}`,
      choose: () => open(<CalendarScreen game={game} />),
    })),
    {
      label: 'Random level',
      note: 'Made on the spot, and proved winnable.',
      choose: () => open(<RandomScreen />),
    },
    {
      label: 'Packs',
      aside: plural(allPacks(store).length, 'pack'),
      note: 'Your library. Open a pack from a folder, a file or a link.',
      choose: () => open(<LibraryScreen />),
    },
    {
      label: 'Unfinished games',
      aside: grouped(unfinished.length),
      note: 'Every game that you have begun, to resume or delete.',
      choose: () => open(<UnfinishedScreen />),
    },
    {
      label: 'Make a level',
      note: 'Draw one, or carry on with a draft.',
      choose: () => open(<DraftsMenu />),
    },
    { label: 'Help', note: 'Rules and keys.', choose: () => open(<HelpScreen />) },
  ];
  return (
    <Menu
      title="Tileturn"
      heading={{ rows: BANNER_ROWS, content: <Banner /> }}
      items={items}
      leave="quit"
    />
  );
}

function Today({ game, store }: { game: Game; store: ProgressStore }): ReactElement {
  const { result, begun } = dayOf(store, game.id);
  const { done } = useTheme().signs;
  if (!result) return <Text dimColor>{begun ? 'begun' : 'new today'}</Text>;
  return (
    <Text>
      {done} done <Stars count={result.stars} />
    </Text>
  );
}
