import { numberedTitle, type Result } from '@tileturn/shell';
import { controlsOf, type Play, type PlayView } from '@tileturn/shell/play';
import { Box } from 'ink';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { Board, boardHeight } from '../../board/board.tsx';
import { scaleFor } from '../../board/frame.tsx';
import { Legend } from '../../board/legend.tsx';
import { runAction, type Action, type Offer } from '../../components/key-hints.tsx';
import { Page, useLayout } from '../../components/page.tsx';
import { usePlayView } from '../../hooks/use-play.ts';
import { useStore } from '../../hooks/use-progress.ts';
import { useNavigation } from '../../navigation.tsx';
import { useTerminal } from '../../terminal/full-screen.tsx';
import { useKeys } from '../../terminal/keyboard.tsx';
import { HelpScreen } from '../help.tsx';
import { ShareLevel } from '../share.tsx';
import { Commentary, commentaryOf } from './commentary.tsx';
import { Corner, Counters } from './header.tsx';

export interface PlayPageProps {
  readonly play: Play;
  /** Asked anew at each key, as a win changes where the player can go. */
  readonly onward?: () => Action[];
  readonly onlyWatching?: boolean;
  /** Why the level's files no longer load. */
  readonly fault?: string;
  /** Shown until the first move. */
  readonly greeting?: string;
}

const COUNTER_ROWS = 1;
const FOOTER_ROWS = 2;
const FEWEST_NOTE_ROWS = 2;

export function PlayPage({
  play,
  onward,
  onlyWatching,
  fault,
  greeting,
}: PlayPageProps): ReactElement {
  const { game, puzzle } = play;
  const store = useStore();
  const navigation = useNavigation();
  const view = usePlayView(play);
  const warning = useSyncExternalStore(store.subscribe, () => store.warning);
  const [zoomed, setZoomed] = useState(false);

  function actions(): Action[] {
    const best = store.result(puzzle.key);
    if (play.view.watching) return [];
    return [...(onward?.() ?? []), ...(best ? [watchBest(play, best)] : [])];
  }

  useKeys((press) => {
    const { command, repeat = false } = press;
    if (onlyWatching && (command === 'back' || command === 'solution')) return navigation.back();
    // That a key is held is only a guess here, and no move may be lost to a guess.
    if (command && play.handle(command, repeat && !(command in game.inputs))) return true;
    if (command === 'back') navigation.back();
    else if (command === 'help') navigation.open(<HelpScreen games={[game]} />);
    else if (command === 'zoom') setZoomed(!zoomed);
    else if (command === 'share' && !onlyWatching) navigation.open(<ShareLevel play={play} />);
    else runAction(actions(), press);
  });

  const extras = actions();
  const layout = useLayout(offersFor(play, view, extras), FOOTER_ROWS);
  const { width, height } = layout.body;
  const room = {
    width: useTerminal().room.width,
    height: height - COUNTER_ROWS - FEWEST_NOTE_ROWS,
  };
  const fitting = scaleFor(view.scene, room);
  const scale = !zoomed ? fitting : fitting === 1 ? 2 : 1;

  // Rows that the board leaves go to the notes, then to the legend, then to a gap between those.
  const spare = room.height - boardHeight(view.scene, room, scale);
  const legendRows = spare > scale ? scale : 0;
  const gap = spare > legendRows + 1 ? 1 : 0;
  // Counted, not centred, so that the board keeps its place however long the notes grow.
  const above = Math.max(0, spare - legendRows - gap) >> 1;
  const commentary = commentaryOf(play, { trouble: fault ?? warning, greeting, onward: extras });

  return (
    <Page
      layout={layout}
      title={numberedTitle(puzzle)}
      corner={<Corner play={play} width={width} />}
    >
      <Counters view={view} width={width} />
      <Box
        flexGrow={1}
        flexShrink={0}
        flexDirection="column"
        alignItems="center"
        paddingTop={above}
      >
        <Board pieces={game.pieces} shown={view} room={room} scale={scale} />
        {legendRows > 0 && (
          <Legend pieces={game.pieces} withDangers={hasPatrols(view)} width={width} scale={scale} />
        )}
        <Box width={width} marginTop={gap} flexDirection="column" alignItems="center">
          <Commentary {...commentary} width={width} />
        </Box>
      </Box>
    </Page>
  );
}

function watchBest(play: Play, { moves }: Result): Action {
  return {
    command: 'best',
    label: 'best win',
    run: () => play.watch(moves, 'Watching your best win.'),
  };
}

function hasPatrols({ scene }: PlayView): boolean {
  return scene.route !== undefined;
}

/** In the order of their use: a narrow footer drops them from the end, but keeps the last two. */
function offersFor({ game }: Play, view: PlayView, extras: readonly Offer[]): Offer[] {
  const controls = controlsOf(game, hasPatrols(view));
  if (view.watching) {
    return [
      { command: 'act', label: view.watching.paused ? 'play' : 'pause' },
      { command: 'left', label: 'step' },
      { command: 'right', label: 'step' },
      { command: 'restart', label: 'to the start' },
      ...controls.filter(({ command }) => ['routes', 'help', 'back'].includes(command)),
    ];
  }
  const shared: Record<string, string> = {
    up: 'move',
    down: 'move',
    left: 'move',
    right: 'move',
    earlier: 'look ahead',
  };
  const offers = controls.map(({ command, label }): Offer => ({
    command,
    label: shared[command] ?? label,
  }));
  const theirs: Offer[] = view.hasTheirs ? [{ command: 'theirs', label: 'their moves' }] : [];
  const others = extras.filter((offer) => !('command' in offer && offer.command === 'confirm'));
  return offers.toSpliced(-3, 0, ...theirs, ...others);
}
