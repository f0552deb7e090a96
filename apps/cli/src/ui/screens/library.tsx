import { addedPacks, allPacks, describePack, packById, removePack } from '@tileturn/shell/library';
import type { ReactElement } from 'react';
import { removing } from '../components/confirm.tsx';
import { Menu, type Item } from '../components/menu.tsx';
import { PackStanding } from '../components/pack-standing.tsx';
import { useProgress } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
import { NoticeScreen } from './notice.tsx';
import { OpenScreen } from './open.tsx';
import { PackScreen } from './pack.tsx';

export function LibraryScreen(): ReactElement {
  const store = useProgress();
  const navigation = useNavigation();
  const screenOf = ({ id, title }: { id: string; title: string }): ReactElement => {
    const whole = packById(store, id);
    if (whole) return <PackScreen pack={whole} />;
    return <NoticeScreen title={title} text="This pack is damaged. Open its file or link again." />;
  };
  const added = addedPacks(store);
  const packs = allPacks(store).map((pack): Item => {
    const removal = removing(navigation, {
      verb: 'remove',
      name: pack.title,
      consequence: 'Your results and games on its levels stay.',
      remove: () => removePack(store, pack.id),
    });
    return {
      label: pack.title,
      aside: pack.edition,
      detail: <PackStanding pack={pack} />,
      note: describePack(pack).replace(' · ', ', '),
      choose: () => navigation.open(screenOf(pack)),
      actions: added.some(({ id }) => id === pack.id) ? [removal] : [],
    };
  });
  const another: Item = {
    label: 'Open another...',
    note: 'A pack or a level: a folder, a file or a link.',
    choose: () => navigation.open(<OpenScreen />),
  };
  return <Menu title="Packs" items={[...packs, another]} />;
}
