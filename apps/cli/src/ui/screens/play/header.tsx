// The lines above the board.

import { grouped, plural } from '@tileturn/core';
import { describePar, parFigure } from '@tileturn/shell';
import { randomWins, streaksOf } from '@tileturn/shell/daily';
import type { Play, PlayView } from '@tileturn/shell/play';
import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { Line, Stars } from '../../components/text.tsx';
import { useStore } from '../../hooks/use-progress.ts';
import { useTheme } from '../../theme.ts';

/** With fewer columns, only what matters most is said. */
const ROOMY = 70;

export function Corner({ play, width }: { play: Play; width: number }): ReactElement {
  const { game, puzzle, view } = play;
  const store = useStore();
  const best = store.result(puzzle.key);
  const won = view.stars !== undefined;
  const [tally, setTally] = useState(game.title);
  // Counting reads all progress, so it waits for the first frame. Only a win changes the count.
  useEffect(() => {
    if (puzzle.random) setTally(plural(randomWins(store, game.id), 'random win'));
    else if (puzzle.daily) setTally(`Streak ${grouped(streaksOf(store, game.id).current)}`);
  }, [store, game, puzzle, won]);
  return (
    <Text>
      {best && (
        <Text>
          <Text dimColor>Best</Text> <Stars count={best.stars} /> {grouped(best.moves.length)}
        </Text>
      )}
      {width >= ROOMY && <Text dimColor>{`   ${tally}`}</Text>}
    </Text>
  );
}

export function Counters({ view, width }: { view: PlayView; width: number }): ReactElement {
  const { scene, turn, length, par, watching, stars, starsPossible } = view;
  const { dot } = useTheme().signs;
  const roomy = width >= ROOMY;
  const counters = [
    { label: 'Moves', value: watching ? `${grouped(turn)}/${grouped(length)}` : grouped(turn) },
    ...scene.counters,
    { label: 'Par', value: roomy ? describePar(par) : parFigure(par) },
  ];
  return (
    <Box width={width} justifyContent="space-between" flexShrink={0} gap={1}>
      <Line>
        {counters.map(({ label, value }, index) => (
          <Text key={label}>
            <Text dimColor>{index > 0 ? ` ${dot} ${label}` : label}</Text> {value}
          </Text>
        ))}
      </Line>
      {!watching && !stars && par !== 'unsolvable' && (
        <Box flexShrink={0}>
          <Text>
            {roomy && <Text dimColor>Can earn </Text>}
            <Stars count={starsPossible} />
          </Text>
        </Box>
      )}
    </Box>
  );
}
