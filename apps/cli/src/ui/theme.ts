import { createContext, use } from 'react';
import { chalk } from '../system/colours.ts';

export interface Appearance {
  readonly ascii?: boolean;
}

export interface Theme {
  readonly ascii: boolean;
  /** Whether boards have colours of their own. Those look the same on dark and light terminals. */
  readonly painted: boolean;
  readonly signs: typeof UNICODE;
}

const UNICODE = {
  star: '★',
  noStar: '☆',
  pointer: '►',
  done: '✓',
  dot: '·',
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
};

const ASCII: typeof UNICODE = {
  star: '*',
  noStar: '-',
  pointer: '>',
  done: '+',
  dot: '|',
  up: '^',
  down: 'v',
  left: '<',
  right: '>',
};

/** Text takes the terminal's own colours, which its theme makes readable. */
export const COLOURS = { accent: 'cyan', good: 'green', bad: 'red', plain: undefined } as const;

export function chooseTheme({ ascii: asked }: Appearance): Theme {
  const { env } = process;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || 'UTF-8';
  const ascii = asked || !/utf-?8/i.test(locale) || env.TERM === 'linux';
  return { ascii, painted: chalk.level >= 2, signs: ascii ? ASCII : UNICODE };
}

export const ThemeContext = createContext<Theme>({ ascii: false, painted: false, signs: UNICODE });

export function useTheme(): Theme {
  return use(ThemeContext);
}
