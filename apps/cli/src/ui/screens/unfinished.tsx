import { grouped } from '@tileturn/core';
import { shortText } from '@tileturn/shell';
import { describeUnfinished, levelNamed, levelNames } from '@tileturn/shell/library';
import { countNotUnderstood, describeNotUnderstood } from '@tileturn/shell/progress';
import type { ReactElement } from 'react';
import { removing } from '../components/confirm.tsx';
import { Menu, type Item } from '../components/menu.tsx';
import { useProgress } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
import { GameScreen } from './game.tsx';
import { NoticeScreen } from './notice.tsx';

const LONGEST_PLACE = 28;

export function UnfinishedScreen(): ReactElement {
  const store = useProgress();
  const navigation = useNavigation();
  const note = describeNotUnderstood(countNotUnderstood(store));
  const nameOf = levelNames(store);
  const items = store.unfinished().map((entry): Item => {
    const name = nameOf(entry.key);
    const { place, standing, time } = describeUnfinished(entry, name);
    return {
      label: entry.title,
      aside: `${shortText(place, LONGEST_PLACE)}  ${time}`,
      detail: `${entry.lost ? 'lost' : 'move'} ${grouped(entry.moves)}`.padEnd(8),
      note: `${place}. ${standing}. Saved ${time}. ${note ?? ''}`,
      choose() {
        const puzzle = name && levelNamed(store, name);
        store.choose(entry);
        navigation.open(
          puzzle ? (
            <GameScreen puzzle={puzzle} />
          ) : (
            <NoticeScreen title={entry.title} text="This game's level no longer loads." />
          ),
        );
      },
      actions: [
        removing(navigation, {
          verb: 'delete',
          name: `your game on ${entry.title}`,
          consequence: "Its moves go for good. The level's best result stays.",
          remove: () => store.discard(entry),
        }),
      ],
    };
  });
  return (
    <Menu title="Unfinished games" items={items} empty={note ?? 'There is no unfinished game.'} />
  );
}
