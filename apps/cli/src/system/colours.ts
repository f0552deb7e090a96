import chalk from 'chalk';

// Chalk, which Ink colours with, does not read NO_COLOR. It knows these two terminals only by
// COLORTERM, which ssh and sudo drop.
const { NO_COLOR, FORCE_COLOR, TERM = '' } = process.env;
if (NO_COLOR) chalk.level = 0;
else if (/^(alacritty|foot)/.test(TERM) && process.stdout.isTTY && !FORCE_COLOR) chalk.level = 3;

export { chalk };
