// Calls of the exercise's eight functions. No level is square, and no position lies on the
// diagonal, so that a program which swaps x and y, or counts y from the top, cannot pass by luck.

import type { Call, FunctionCase } from '@tileturn/core/cases';
import { CLASSIC_MESSAGES as SAYS } from '../messages.ts';

/** A level string, as Python writes it. */
const level = (...rows: string[]): string => `'${rows.join('\\n')}'`;

function call(expression: string, returns: string, ...printed: string[]): Call {
  return { expression, returns, prints: printed.map((line) => `${line}\n`).join('') };
}

function caseOf(name: string, rule: string, given: string, ...calls: Call[]): FunctionCase {
  return { name, group: 'functions', rule, setup: given && `level = ${given}`, calls };
}

// oxfmt-ignore
const ITEMS = level(
  '      ',
  '   $  ',
  '  @^I ',
  '######');

// oxfmt-ignore
const HILLS = level(
  '        ',
  '    #   ',
  '    #  $',
  '  # #   ',
  '########');

// oxfmt-ignore
const LEDGES = level(
  '       ',
  '  #    ',
  '    $  ',
  '  # # @',
  '#######');

// oxfmt-ignore
const MONSTERS = level(
  '         ',
  ' @ @  $ @',
  '#########');

const COINS = level(' $ $', '####');

// oxfmt-ignore
export const functions: readonly FunctionCase[] = [
  caseOf('get_position_in_direction', 'It returns the neighbouring (x, y) as a tuple. Up adds 1 to y.', '',
    call("get_position_in_direction((7, 3), 'r')", '(8, 3)'),
    call("get_position_in_direction((7, 3), 'l')", '(6, 3)'),
    call("get_position_in_direction((7, 3), 'u')", '(7, 4)'),
    call("get_position_in_direction((7, 3), 'd')", '(7, 2)')),
  caseOf('get_position_in_direction-unchecked', 'It knows of no level, so a position may be negative.', '',
    call("get_position_in_direction((0, 4), 'l')", '(-1, 4)'),
    call("get_position_in_direction((4, 0), 'd')", '(4, -1)')),

  caseOf('get_tile_at_position', 'It returns the tile at (x, y), with x from the left and y from the bottom.', ITEMS,
    call('get_tile_at_position(level, (2, 1))', "'@'"),
    call('get_tile_at_position(level, (3, 2))', "'$'"),
    call('get_tile_at_position(level, (4, 1))', "'I'"),
    call('get_tile_at_position(level, (5, 0))', "'#'"),
    call('get_tile_at_position(level, (0, 3))', "' '")),
  caseOf('get_tile_in_direction', 'It returns the neighbouring tile.', ITEMS,
    call("get_tile_in_direction(level, (3, 1), 'r')", "'I'"),
    call("get_tile_in_direction(level, (3, 1), 'l')", "'@'"),
    call("get_tile_in_direction(level, (3, 1), 'u')", "'$'"),
    call("get_tile_in_direction(level, (3, 1), 'd')", "'#'")),

  caseOf('remove_from_level', 'It returns the level with air at that position, and nowhere else.', MONSTERS,
    call('remove_from_level(level, (3, 1))', level('         ', ' @    $ @', '#########')),
    call('remove_from_level(level, (8, 0))', level('         ', ' @ @  $ @', '######## ')),
    call('remove_from_level(level, (0, 2))', MONSTERS)),

  caseOf('move-walks', 'On level ground it returns the neighbouring position, as a tuple.', HILLS,
    call("move(level, (5, 1), 'r')", '(6, 1)'),
    call("move(level, (6, 1), 'l')", '(5, 1)')),
  caseOf('move-climbs', 'A move into a wall ends on top of it, however tall it is.', HILLS,
    call("move(level, (3, 1), 'l')", '(2, 2)'),
    call("move(level, (3, 1), 'r')", '(4, 4)')),
  caseOf('move-climbs-to-first-air', 'A climb ends in the first air. It passes items, which are not air.', LEDGES,
    call("move(level, (3, 1), 'l')", '(2, 2)'),
    call("move(level, (3, 1), 'r')", '(4, 3)')),
  caseOf('move-falls', 'A move into the air ends on the first thing below that is not air.', HILLS,
    call("move(level, (4, 4), 'l')", '(3, 1)'),
    call("move(level, (6, 4), 'r')", '(7, 3)')),
  caseOf('move-onto-item', 'A move may end in an item, and prints nothing.', LEDGES,
    call("move(level, (5, 1), 'r')", '(6, 1)')),
  caseOf('move-up-and-down', 'Up and down are moves too, with the same climb or fall.', LEDGES,
    call("move(level, (5, 1), 'u')", '(5, 1)'),
    call("move(level, (5, 1), 'd')", '(5, 1)'),
    call("move(level, (0, 3), 'd')", '(0, 1)')),

  caseOf('print_level', 'It prints the level with * at that position, and returns nothing.', ITEMS,
    call('print_level(level, (0, 1))', 'None', '      ', '   $  ', '* @^I ', '######'),
    call('print_level(level, (3, 2))', 'None', '      ', '   *  ', '  @^I ', '######')),

  caseOf('attack-one-side', 'It removes a monster directly left or right, says which, and returns the level.', MONSTERS,
    call('attack(level, (4, 1))', level('         ', ' @    $ @', '#########'), SAYS['attacked-left']),
    call('attack(level, (7, 1))', level('         ', ' @ @  $  ', '#########'), SAYS['attacked-right'])),
  caseOf('attack-both-sides', 'Between two monsters, it removes only the left one.', MONSTERS,
    call('attack(level, (2, 1))', level('         ', '   @  $ @', '#########'), SAYS['attacked-left'])),
  caseOf('attack-nothing', 'With no monster beside the player, it says so and returns the level unchanged.', MONSTERS,
    call('attack(level, (5, 1))', MONSTERS, SAYS['nothing-to-attack']),
    call(`attack(${COINS}, (2, 1))`, COINS, SAYS['nothing-to-attack'])),

  caseOf('tile_status-takes', 'It returns the tuple (tile, level), with a coin or a checkpoint removed.', ITEMS,
    call('tile_status(level, (3, 2))', `('$', ${ITEMS.replace('$', ' ')})`),
    call('tile_status(level, (3, 1))', `('^', ${ITEMS.replace('^', ' ')})`)),
  caseOf('tile_status-prints', 'At the goal or a monster it prints the message, and leaves the level as it is.', ITEMS,
    call('tile_status(level, (4, 1))', `('I', ${ITEMS})`, SAYS.goal),
    call('tile_status(level, (2, 1))', `('@', ${ITEMS})`, SAYS['hit-monster'])),
  caseOf('tile_status-leaves', 'Air and walls are returned with the level as it is.', ITEMS,
    call('tile_status(level, (0, 1))', `(' ', ${ITEMS})`),
    call('tile_status(level, (1, 0))', `('#', ${ITEMS})`)),

  caseOf('main', 'The game is played by a function named main.', '',
    call('callable(main)', 'True')),
];
