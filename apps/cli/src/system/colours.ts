import chalk, { type ColorSupportLevel } from 'chalk';

// Chalk, which Ink colours with, does not read NO_COLOR, and lets TERM overrule FORCE_COLOR. It knows
// alacritty and foot only by COLORTERM, which ssh and sudo drop.
const { NO_COLOR, FORCE_COLOR = '', TERM = '' } = process.env;
if (NO_COLOR) chalk.level = 0;
else if (/^[0-3]$/.test(FORCE_COLOR)) chalk.level = Number(FORCE_COLOR) as ColorSupportLevel;
else if (/^(alacritty|foot)/.test(TERM) && process.stdout.isTTY && !FORCE_COLOR) chalk.level = 3;

export { chalk };
