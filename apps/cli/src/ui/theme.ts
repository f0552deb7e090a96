import chalk from 'chalk';

export interface Appearance {
  readonly ascii?: boolean;
}

export interface Theme {
  readonly ascii: boolean;
  /** Whether boards have colours of their own. Those look the same on dark and light terminals. */
  readonly painted: boolean;
  readonly signs: typeof UNICODE;
  readonly star: string;
  /** So many out of three. */
  stars(count: number): string;
}

const UNICODE = {
  star: '★',
  noStar: '☆',
  pointer: '►',
  dot: '·',
  cut: '…',
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  /** The corners from the top left in reading order, then the two sides. */
  frame: '╭╮╰╯─│',
};

const ASCII: typeof UNICODE = {
  star: '*',
  noStar: '-',
  pointer: '>',
  dot: '|',
  cut: '~',
  up: '^',
  down: 'v',
  left: '<',
  right: '>',
  frame: '++++-|',
};

/** Text takes the terminal's own colours, which its theme makes readable. */
export const COLOURS = { accent: 'cyan', good: 'green', bad: 'red' } as const;

/** Also sets how much colour Ink uses, which by itself would be none under CI=true. */
export function chooseTheme({ ascii: asked }: Appearance): Theme {
  const env = { ...process.env };
  delete env.CI;
  const depth = env.NO_COLOR ? 1 : process.stdout.getColorDepth(env);
  chalk.level = depth >= 8 ? 2 : depth >= 4 ? 1 : 0;

  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || 'UTF-8';
  const ascii = asked || !/utf-?8/i.test(locale) || env.TERM === 'linux';
  const signs = ascii ? ASCII : UNICODE;
  const gold = depth >= 8 ? chalk.ansi256(172) : chalk.yellow;
  return {
    ascii,
    painted: depth >= 8,
    signs,
    star: gold(signs.star),
    stars: (count) => gold(signs.star.repeat(count)) + chalk.dim(signs.noStar.repeat(3 - count)),
  };
}
