import type { Game } from '@tileturn/core';
import { GAMES, HELP_RULE, PAR_RULE, STAR_RULES } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/built-in';
import { keyName, KEYS, type Command } from '@tileturn/shell/play';
import { Text } from 'ink';
import type { ReactElement } from 'react';
import { Legend } from '../board/legend.tsx';
import { KeyHints, type KeyHint } from '../components/key-hints.tsx';
import { Reading } from '../components/reading.tsx';
import { fill, wrap } from '../components/text.tsx';

const MEANINGS = {
  act: 'attack, or wait by a wall',
  checkpoint: 'return to the checkpoint',
  undo: 'undo',
  redo: 'redo',
  restart: 'restart',
  hint: 'hint; again for the way',
  solution: 'watch the solution',
  best: 'watch your best win',
  routes: "show the next guard's route",
  explore: 'read the board cell by cell',
  later: 'look a turn ahead',
  earlier: 'look a turn back',
  zoom: 'large or small cells',
  share: 'make a link',
  theirs: "watch a link's moves",
  confirm: 'choose; next level',
  back: 'back',
} as const satisfies Partial<Record<Command, string>>;

const LANDINGS = 'Arrows on the board show where each step would land. One with ! is fatal.';

const KEY_COLUMN = 38;

const KEY_HINTS: readonly KeyHint[] = [
  { keys: 'Arrows wasd hjkl', label: 'move' },
  ...Object.entries(MEANINGS).map(([command, label]) => ({
    keys: KEYS[command as Command].map(keyName).join(' '),
    label,
  })),
  { keys: 'e', label: 'edit this level' },
].map(({ keys, label }) => ({ keys, label: label.padEnd(KEY_COLUMN - keys.length - 1) }));

export function HelpScreen({ games = GAMES }: { games?: readonly Game[] }): ReactElement {
  return <Reading title="How to play" rows={(width) => rowsOf(games, width)} />;
}

function rowsOf(games: readonly Game[], width: number): (string | ReactElement)[] {
  const points = (rules: readonly string[]): string[] =>
    rules.flatMap((rule) =>
      wrap(rule, width - 2).map((row, index) => (index === 0 ? '- ' : '  ') + row),
    );
  return [
    ...games.flatMap((game) => {
      const [level] = campaign(game.id);
      const scene = level && game.scene(game.load(...level.files));
      return [
        <Text bold>{game.title}</Text>,
        ...points([...game.howToPlay, ...(scene?.landings ? [LANDINGS] : [])]),
        <Legend pieces={game.pieces} withDangers={scene?.ahead !== undefined} width={width} />,
        '',
      ];
    }),
    <Text bold>Par and stars</Text>,
    ...points([PAR_RULE, STAR_RULES, HELP_RULE]),
    '',
    <Text bold>Keys</Text>,
    ...fill(KEY_HINTS, width, () => KEY_COLUMN, 2).map((hints) => <KeyHints offers={hints} />),
  ];
}
