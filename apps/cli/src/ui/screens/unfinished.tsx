import { grouped, plural } from '@tileturn/core';
import { gameById } from '@tileturn/shell';
import { levelByKey } from '@tileturn/shell/library';
import { describeNotUnderstood } from '@tileturn/shell/progress';
import type { ReactElement } from 'react';
import { removing } from '../components/confirm.tsx';
import { Menu, type Item } from '../components/menu.tsx';
import { useProgress } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
import { GameScreen } from './game.tsx';
import { NoticeScreen } from './notice.tsx';

export function UnfinishedScreen(): ReactElement {
  const store = useProgress();
  const navigation = useNavigation();
  const note = describeNotUnderstood(store.notUnderstood);
  const items = store.unfinished().map((entry): Item => ({
    label: entry.title,
    aside: gameById(entry.game).title,
    detail: `move ${grouped(entry.moves)}`.padEnd(8),
    note:
      entry.otherAttempts > 0
        ? `It holds ${plural(entry.otherAttempts, 'other attempt')} too.`
        : note,
    choose() {
      const puzzle = levelByKey(store, entry.key);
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
  }));
  return (
    <Menu title="Unfinished games" items={items} empty={note ?? 'There is no unfinished game.'} />
  );
}
