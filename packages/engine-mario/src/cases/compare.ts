// Tells a broken rule from a difference in wording. A screen shows the rules by its board, by the
// number of its score and by which message it has. All the rest is wording.

import { quoted } from '@tileturn/core';
import { linesOf, type Difference } from '@tileturn/core/cases';
import { CLASSIC_MESSAGES } from '../messages.ts';

interface Screen {
  /** From its first row that is not sky. */
  readonly board: readonly string[];
  /** The other lines that are not blank. */
  readonly text: readonly string[];
}

const ONLY_TILES = /^[ #$@^I*]*$/;
/** For colour, or to clear the screen. */
// eslint-disable-next-line no-control-regex
const TERMINAL_CODE = /\x1b(\[[\d;?]*[A-Za-z]|c)/g;

/** The ways in which a right board may be spaced. */
const SPACINGS: readonly ((rows: readonly string[]) => string)[] = [
  (rows) => rows.join('\n'),
  (rows) => rows.join('\n\n'),
  (rows) => rows.map((row) => [...row].join(' ')).join('\n'),
];

export function compare(expected: string, actual: string): Difference | undefined {
  if (linesOf(expected).join('\n') === linesOf(actual).join('\n')) return undefined;
  const right = read(expected);
  const shown = read(actual.replace(TERMINAL_CODE, ''), right.board.at(-1)?.length);
  // A screen that does not end its last line ends with a prompt.
  const prompts = /[^\n]$/.test(expected) ? 1 : 0;
  const rule =
    boardFault(right, shown) ?? scoreFault(right, shown) ?? messageFault(right, shown, prompts);
  return rule ? { rule } : { wording: wordingFaults(right, shown) };
}

/** A line of one sign that is longer than the level's `width` is an ornament, and no row. */
function read(screen: string, width = Infinity): Screen {
  // The top row may follow the score on the same line, and a prompt the ground.
  const lines = linesOf(
    screen
      .replace(/(?<=score\W{0,3}\d{1,9})(?=[ #$@^I*]+$)/im, '\n')
      .replace(/^(#{2,})(?=\w\w)/m, '$1\n'),
  );
  const isRow = (line: string): boolean =>
    ONLY_TILES.test(line) && !(line.length > width && /^(#+|\*+)$/.test(line));
  const end = lines.findLastIndex((line) => /^ *#/.test(line) && isRow(line)) + 1;
  const start = lines.slice(0, end).findLastIndex((line) => !isRow(line)) + 1;
  const rows = lines.splice(start, end - start);
  const indent = rows.at(-1)?.indexOf('#') ?? 0;
  const board = rows.slice(rows.findIndex(Boolean)).map((row) => row.slice(indent));
  return { board, text: lines.filter(Boolean) };
}

function boardFault(right: Screen, shown: Screen): string | undefined {
  if (right.board.length === 0) {
    // Without the player, it is only an ornament.
    return shown.board.join('').includes('*') ? 'No level should be shown here.' : undefined;
  }
  if (shown.board.length === 0) return 'The level is not shown.';
  const isRight = SPACINGS.some((spaced) => spaced(right.board) === shown.board.join('\n'));
  return isRight ? undefined : 'The level differs.';
}

function scoreLine({ text }: Screen): string | undefined {
  return text.find((line) => /score\D*\d/i.test(line)) ?? text.find((line) => /\d/.test(line));
}

function scoreFault(right: Screen, shown: Screen): string | undefined {
  if (right.board.length === 0 || !scoreLine(right)) return undefined;
  const [due, score = '0'] = [right, shown].map(
    (each) =>
      scoreLine(each)
        ?.replace(/^.*score(?=\D*\d)/i, '')
        .match(/-?\d+/)?.[0],
  );
  return Number(due) === Number(score) ? undefined : `The score should be ${due}.`;
}

const bare = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');

function messageFault(right: Screen, shown: Screen, prompts: number): string | undefined {
  const says = ({ text }: Screen, words: string): boolean =>
    bare(text.join('')).includes(bare(words));
  const wrong = Object.values(CLASSIC_MESSAGES).find(
    (message) => says(shown, message) && !says(right, message),
  );
  if (wrong) return `${quoted(wrong)} should not be printed here.`;

  const messagesOn = (screen: Screen): string[] =>
    screen.text.slice(0, screen.text.length - prompts).filter((line) => line !== scoreLine(screen));
  const due = messagesOn(right);
  const isMissing = !says(shown, due.join('')) && messagesOn(shown).length === 0;
  return isMissing ? `${quoted(due[0]!)} is not printed.` : undefined;
}

function wordingFaults(right: Screen, shown: Screen): string[] {
  const missing = right.text.filter((line) => !shown.text.includes(line));
  const extra = shown.text.filter((line) => !right.text.includes(line));
  const isOneForOne = missing.length === extra.length;
  const faults = missing.map((line) => {
    const at = isOneForOne ? 0 : extra.findIndex((other) => bare(other) === bare(line));
    return at < 0 ? `"${line}" is missing.` : `"${extra.splice(at, 1)[0]}" should be "${line}".`;
  });
  faults.push(...extra.map((line) => `"${line}" should not be printed.`));
  return faults.length > 0 ? faults : ['The lines are spaced, ordered or repeated differently.'];
}
