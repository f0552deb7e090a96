import { numberedTitle, parFigure } from '@tileturn/shell';
import { Pars, standingIn } from '@tileturn/shell/library';
import { isPlayable, type Pack } from '@tileturn/shell/packs';
import { describeRun } from '@tileturn/shell/play';
import { Text } from 'ink';
import { useEffect, useReducer, useState, type ReactElement } from 'react';
import { runInWorker } from '../../system/workers.ts';
import { Menu, type Item } from '../components/menu.tsx';
import { PackStanding } from '../components/pack-standing.tsx';
import { Stars } from '../components/text.tsx';
import { useProgress } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
import { COLOURS } from '../theme.ts';
import { GameScreen } from './game.tsx';
import { NoticeScreen } from './notice.tsx';
import { SharePack } from './share.tsx';

export function PackScreen({ pack }: { pack: Pack }): ReactElement {
  const store = useProgress();
  const { open } = useNavigation();
  const pars = usePars(pack);
  const digits = String(pack.levels.length).length;

  const items = pack.levels.map((level): Item => {
    const label = ' '.repeat(digits - String(level.number).length) + numberedTitle(level);
    if (!isPlayable(level)) {
      return {
        label,
        detail: <Text color={COLOURS.bad}>broken</Text>,
        note: level.problem,
        choose: () =>
          open(<NoticeScreen title={`${numberedTitle(level)} is broken`} text={level.problem} />),
      };
    }
    const best = store.result(level.key);
    return {
      label,
      aside: best && `best ${describeRun(best)}`,
      detail: (
        <Text>
          <Text dimColor>par {parFigure(pars?.of(level) ?? level.par).padEnd(3)}</Text>{' '}
          <Stars count={best?.stars ?? 0} />
        </Text>
      ),
      note: level.lesson,
      choose: () => open(<GameScreen puzzle={level} />),
    };
  });
  return (
    <Menu
      title={pack.author ? `${pack.title}, by ${pack.author}` : pack.title}
      corner={<PackStanding pack={pack} />}
      items={items}
      first={(standingIn(store, pack).next?.number ?? 1) - 1}
      actions={[{ command: 'share', label: 'share', run: () => open(<SharePack pack={pack} />) }]}
    />
  );
}

/** The pars are looked for while the list is on show. */
function usePars(pack: Pack): Pars | undefined {
  const [pars, setPars] = useState<Pars>();
  const [, changed] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const search = new Pars(pack, runInWorker);
    search.subscribe(changed);
    setPars(search);
    return () => search.close();
  }, [pack]);
  return pars;
}
