// Games that show each rule of the original program, and meet nothing that it leaves open: no
// marked start, no pit, no wall without air above it, no step off an edge, no `n` before a checkpoint,
// no unknown action.

import { WORDING, type GameCase } from '@tileturn/core/cases';
import { ASK_FOR_FILE, askForActions } from '../prompt.ts';
import { writeLevel } from '../render.ts';
import { load } from '../state.ts';

/**
 * `rows` stand on a floor, under a row of sky. `typed` has one character for each line of input.
 * Some programs open only the course's own `file`, and that costs them one case.
 */
function caseOf(
  name: string,
  rule: string,
  rows: string[],
  typed: string,
  file = 'level1.txt',
): GameCase {
  const start = load(['', ...rows, '#'.repeat(rows[0]!.length)].join('\n'));
  const input = [file];
  const screens = [ASK_FOR_FILE];
  let shown = '';
  const prompts = askForActions(start, (line) => (shown += `${line}\n`));
  for (let asked = prompts.next(); !asked.done; asked = prompts.next(input.at(-1))) {
    screens.push(shown + asked.value);
    shown = '';
    // The original fails at the end of its input, so a game that goes on is quit.
    input.push(typed[input.length - 1] ?? 'q');
  }
  screens.push(shown);
  const moves = typed.replace(/[^rlan]/g, '');
  const files = { [file]: writeLevel(start.level) };
  return { name, group: 'game', rule, files, moves, input, screens };
}

function bonusOf(...parts: Parameters<typeof caseOf>): GameCase {
  return { ...caseOf(...parts), group: 'bonus' };
}

const ITEMS = { coin: '$', monster: '@', checkpoint: '^', goal: 'I' };

/** One case for each kind of item, which takes the place of `?` in the rows. */
function forEachItem(name: string, rule: string, rows: string[], typed: string): GameCase[] {
  return Object.entries(ITEMS).map(([item, tile]) =>
    caseOf(
      name.replace('ITEM', item),
      rule.replace('ITEM', item),
      rows.map((row) => row.replace('?', tile)),
      typed,
    ),
  );
}

// oxfmt-ignore
export const games: readonly GameCase[] = [
  caseOf('walk', 'The player starts at the left, above the bottom row, and walks a cell at a time.',
    ['    I'], 'rrlrrr'),
  caseOf('goal-wins', 'Entering the goal ends the game at once, with no further score or level.',
    ['  I  '], 'rr'),
  caseOf('coin-counts-once', 'A coin adds 1 to the score, and is then gone.',
    [' $ $I'], 'rrlrrr'),
  caseOf('monster-kills', 'Entering a monster with no checkpoint ends the game.',
    ['  @ I'], 'rr'),

  caseOf('climb', 'A move into a wall ends on top of it, from either side.',
    [' #  I'], 'rrlrrr'),
  caseOf('climb-any-height', 'No wall is too tall to climb.',
    [' #  ',
     ' #  ',
     ' #  ',
     ' # I'], 'rrr'),
  caseOf('climb-to-first-air', 'A climb ends in the first air, even with more wall above.',
    [' #  ',
     '    ',
     ' # I'], 'rrr'),
  caseOf('climb-past-ceiling', 'A ceiling over the player does not stop a climb.',
    ['##  ',
     ' # I'], 'rrr'),
  ...forEachItem('climb-past-ITEM', 'A climb passes a ITEM untouched, and ends on top of it.',
    [' ?  ',
     ' # I'], 'rrr'),

  caseOf('fall', 'A fall goes all the way down in one move.',
    [' #  ',
     ' #  ',
     ' # I'], 'rrr'),
  caseOf('fall-to-first-floor', 'A fall ends on the first thing that is not air.',
    [' #   ',
     ' #   ',
     ' ##  ',
     ' #  I'], 'rrrr'),
  ...forEachItem('land-on-ITEM', 'A ITEM is a floor: the player lands on it without touching it.',
    [' #   ',
     ' #   ',
     ' #? I'], 'rrrr'),
  ...forEachItem('drop-through-ITEM', 'The player drops untouched through a ITEM with air below it.',
    ['  ?  ',
     ' #  I'], 'rrrr'),
  caseOf('item-on-item', 'An item that stands on another takes effect, and the one below does not.',
    ['  $  ',
     ' #@ I'], 'rrrr'),
  caseOf('gone-item-is-air', 'What is gone is no longer a floor.',
    [' #$ I'], 'rrrllrrr'),

  caseOf('attack-right', 'An attack removes a monster directly to the right, and the player stays.',
    ['  @ I'], 'rarrr'),
  caseOf('attack-left', 'An attack removes a monster directly to the left.',
    [' #@ I'], 'rrrar'),
  caseOf('attack-left-first', 'Between two monsters, an attack removes only the left one.',
    [' #@ @I'], 'rrraarr'),
  caseOf('attack-reaches-one-cell', 'An attack misses a monster that is further off, above or below.',
    [' @@    ',
     '   @  I'], 'rararrrr'),
  caseOf('attack-misses-below', 'An attack misses the monster that the player stands on.',
    [' #@ I'], 'rrarr'),
  caseOf('attack-spares-items', 'An attack removes nothing but a monster.',
    ['  $ ^I'], 'rarrarr'),
  caseOf('items-never-fall', 'What stood on a removed monster stays where it is.',
    ['  $ ',
     '  @I'], 'rarr'),

  caseOf('checkpoint-is-taken', 'A checkpoint adds no score, and is gone once entered.',
    [' ^  I'], 'rrrr'),

  caseOf('any-file', 'The level comes from the file that is named, whatever its name.',
    ['   I'], 'rrr', 'cave.txt'),
  caseOf('help', 'The action ? prints the help, then the score and level again.',
    [' $ I'], 'r?rr'),
  caseOf('quit', 'The action q ends the game with no further output.',
    ['  I'], 'rq'),
  caseOf(WORDING, 'Prompts, messages and the score are worded and spaced exactly as given.',
    [' I'], 'r'),

  bonusOf('death-restores-position', 'After a death, play goes on from the checkpoint, which stays gone.',
    [' ^  @I'], 'rrrrrrarr'),
  bonusOf('death-restores-score', 'A death brings back the score and the coins as they were saved.',
    [' $^$ @I'], 'rrrrrrrarr'),
  bonusOf('death-restores-monsters', 'A death brings back the monsters removed since the checkpoint.',
    ['  @^ @ @I'], 'rarrrarrr'),
  bonusOf('checkpoint-lasts', 'A checkpoint can be used again and again.',
    [' ^$ @I'], 'rrrrrrrrrrrrarr'),
  bonusOf('latest-checkpoint', 'Only the latest checkpoint counts.',
    [' ^$^ @I'], 'rrrrrrarr'),
  bonusOf('reset-restores', 'The action n restores position, score and level as a death does, in silence.',
    [' $^$ @ I'], 'rrrrarnrrn'),
];
