import { clamp, type Game, type Size } from '@tileturn/core';
import { KEYS, keyName, STAR_RULES, type Command } from '@tileturn/shell';
import chalk from 'chalk';
import { Box } from 'ink';
import type { App, Screen } from '../app.ts';
import type { Frame } from '../display.tsx';
import { legend } from '../board.ts';
import { columnOf, fill, footerFor, keyHint, Line, Page, wrap } from '../page.tsx';

const MEANINGS = {
  act: 'attack, or wait by a wall',
  checkpoint: 'return to the checkpoint',
  undo: 'undo',
  redo: 'redo',
  restart: 'restart',
  hint: 'hint',
  solution: 'watch the solution',
  routes: 'show patrol routes',
  share: 'make a link',
  confirm: 'choose; next level',
  back: 'back',
} as const satisfies Partial<Record<Command, string>>;

const KEY_COLUMN = 38;

export class HelpScreen implements Screen {
  readonly #app: App;
  readonly #games: readonly Game[];
  #top = 0;

  constructor(app: App, games: readonly Game[]) {
    this.#app = app;
    this.#games = games;
  }

  handle(command: Command): boolean {
    if (command !== 'up' && command !== 'down') return false;
    this.#top += command === 'up' ? -1 : 1;
    return true;
  }

  draw(size: Size): Frame {
    const lines = this.#lines(columnOf(size));
    const room = size.height - 3;
    const hidden = Math.max(0, lines.length - room);
    this.#top = clamp(this.#top, 0, hidden);
    const scroll = (['up', 'down'] as const).map((command) => ({ command, label: 'scroll' }));
    const controls = [...(hidden > 0 ? scroll : []), { command: 'back', label: 'back' } as const];
    const { theme } = this.#app;
    const corner = this.#top < hidden ? chalk.dim(`more ${theme.signs.down}`) : undefined;
    const page = (
      <Page
        size={size}
        title="How to play"
        corner={corner}
        footer={footerFor(controls, size, theme)}
      >
        <Box flexGrow={1} paddingTop={1}>
          <Line size={size}>{lines.slice(this.#top, this.#top + room).join('\n')}</Line>
        </Box>
      </Page>
    );
    return { page };
  }

  #lines(width: number): string[] {
    const keys = [
      ['Arrows wasd hjkl', 'move'],
      ...Object.entries(MEANINGS).map(([command, meaning]) => [
        KEYS[command as Command].map(keyName).join(' '),
        meaning,
      ]),
    ].map(([names = '', meaning = '']) =>
      keyHint(names, meaning.padEnd(KEY_COLUMN - names.length - 1)),
    );
    return [
      ...this.#games.flatMap(({ title, howToPlay, pieces }) => [
        chalk.bold(title),
        ...howToPlay.flatMap((rule) =>
          wrap(rule, width - 2).map((row, index) => (index === 0 ? '- ' : '  ') + row),
        ),
        ...fill(legend(pieces, false, this.#app.theme), width),
        '',
      ]),
      ...wrap(STAR_RULES, width),
      '',
      ...fill(keys, width),
    ];
  }
}
