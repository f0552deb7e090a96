import { clamp, type Size } from '@tileturn/core';
import { GAMES, type Command, type Control } from '@tileturn/shell';
import chalk from 'chalk';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { App, Screen } from '../app.ts';
import type { Frame } from '../display.tsx';
import { columnOf, footerFor, Line, Middle, Page } from '../page.tsx';
import { COLOURS } from '../theme.ts';
import { HelpScreen } from './help.tsx';

export interface Item {
  readonly label: string;
  /** At the right end of the row. */
  readonly detail?: string;
  /** Shown below the list while the item is picked. */
  readonly note?: string;
  choose(): void;
}

interface List {
  readonly title: string;
  /** Asked for anew at each key and frame, as progress changes them. */
  items(): readonly Item[];
  /** The item that is picked at first. */
  readonly first?: number;
  /** Stands in for the title when there is room. */
  readonly banner?: readonly string[];
  readonly leave?: string;
}

const WIDEST = 58;
/** The title, the footer, the note, the warning and a row for each end of the list. */
const ROWS_BESIDE_LIST = 6;

export class ListScreen implements Screen {
  readonly #app: App;
  readonly #list: List;
  #picked: number;

  constructor(app: App, list: List) {
    this.#app = app;
    this.#list = list;
    this.#picked = list.first ?? 0;
  }

  handle(command: Command): boolean {
    const items = this.#list.items();
    const by = { up: -1, down: 1 }[command as string];
    if (by) this.#picked = (this.#picked + by + items.length) % items.length;
    else if (command === 'confirm' || command === 'act') items[this.#picked]?.choose();
    else if (command === 'help') this.#app.open(new HelpScreen(this.#app, GAMES));
    else return false;
    return true;
  }

  draw(size: Size): Frame {
    const { theme, store } = this.#app;
    const { title, banner = [], leave = 'back' } = this.#list;
    const items = this.#list.items();
    const room = size.height - ROWS_BESIDE_LIST;
    const top = clamp(this.#picked - (room >> 1), 0, items.length - room);
    const width = Math.min(WIDEST, columnOf(size));
    const showsBanner = banner.length > 0 && banner.length + items.length <= room;
    const more = (count: number, sign: string): ReactElement => (
      <Box width={width} height={1}>
        <Text dimColor>{count > 0 && `  ${sign} ${count} more`}</Text>
      </Box>
    );
    const controls: Control[] = [
      { command: 'up', label: 'pick' },
      { command: 'down', label: 'pick' },
      { command: 'confirm', label: 'open' },
      { command: 'help', label: 'help' },
      { command: 'back', label: leave },
    ];
    const page = (
      <Page size={size} title={showsBanner ? '' : title} footer={footerFor(controls, size, theme)}>
        <Middle>
          {showsBanner && <Text>{banner.join('\n')}</Text>}
          {more(top, theme.signs.up)}
          {items.slice(top, top + room).map(({ label, detail }, index) => (
            <Box key={index} width={width} justifyContent="space-between" gap={2}>
              <Text wrap="truncate">
                {top + index === this.#picked
                  ? chalk[COLOURS.accent].bold(`${theme.signs.pointer} ${label}`)
                  : `  ${label}`}
              </Text>
              <Box flexShrink={0}>
                <Text>{detail}</Text>
              </Box>
            </Box>
          ))}
          {more(items.length - top - room, theme.signs.down)}
          <Line size={size} centred>
            {chalk.italic(items[this.#picked]?.note ?? '')}
          </Line>
        </Middle>
        <Line size={size} cut="middle">
          {chalk[COLOURS.bad](store.warning ?? '')}
        </Line>
      </Page>
    );
    return { page };
  }
}
