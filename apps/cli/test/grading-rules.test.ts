// The cases are worth as much as the mistakes that they catch. The programs are written from the
// rules and share nothing with the engines. Each `switchable.py` can be given one wrong reading.

import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { failed, hasNumpy, hasPython, program } from './programs.ts';
import { sandbox } from './support.ts';

/** Each mistake, and the case that is named for the rule that it breaks. */
const MARIO = {
  'up is down': 'get_position_in_direction',
  'a position is a list': 'get_position_in_direction',
  'positions stop at 0': 'get_position_in_direction-unchecked',
  'a position is reversed': 'get_tile_at_position',
  'a function is missing': 'get_tile_in_direction',
  'every tile of that kind is removed': 'remove_from_level',
  'only left and right are moves': 'move-up-and-down',
  'print_level returns the level': 'print_level',
  'an attack names the other side': 'attack-one-side',
  'a miss is silent': 'attack-nothing',
  'a coin ends the game': 'coin-counts-once',
  'the level is always the first': 'any-file',
  'there is no help': 'help',
  'there are no checkpoints': 'reset-restores',
  'play goes on after the goal': 'goal-wins',
  'coin is not removed': 'coin-counts-once',
  'play goes on after a death': 'monster-kills',
  'walls cannot be climbed leftward': 'climb',
  'only walls of one cell can be climbed': 'climb-any-height',
  'a climb goes above the highest wall': 'climb-to-first-air',
  'a ceiling stops a climb': 'climb-past-ceiling',
  'a fall takes one cell a move': 'fall',
  'a fall passes through platforms': 'fall-to-first-floor',
  'the monster underfoot kills': 'item-on-item',
  'what is gone is still a floor': 'gone-item-is-air',
  'an attack moves the player': 'attack-right',
  'a monster scores': 'attack-right',
  'an attack only goes right': 'attack-left',
  'an attack tries the right first': 'attack-left-first',
  'an attack hits both sides': 'attack-left-first',
  'an attack reaches two cells': 'attack-reaches-one-cell',
  'an attack reaches up': 'attack-reaches-one-cell',
  'an attack reaches diagonally': 'attack-reaches-one-cell',
  'an attack reaches down': 'attack-misses-below',
  'an attack removes any item': 'attack-spares-items',
  'items fall': 'items-never-fall',
  'checkpoint is not removed': 'checkpoint-is-taken',
  'a checkpoint scores': 'checkpoint-is-taken',
  'dying returns to the start': 'death-restores-position',
  'dying brings the checkpoint back': 'death-restores-position',
  'a saved death is silent': 'death-restores-position',
  'dying keeps the score': 'death-restores-score',
  'dying sets the score to 0': 'death-restores-score',
  'dying brings back the whole level': 'death-restores-score',
  'coin stays gone after death': 'death-restores-score',
  'monster stays gone after death': 'death-restores-monsters',
  'a checkpoint works once': 'checkpoint-lasts',
  'the first checkpoint counts': 'latest-checkpoint',
  'coin stays gone after n': 'reset-restores',
  'monster stays gone after n': 'reset-restores',
  'the level is not shown after the help': 'help',
  'the level is shown after quitting': 'quit',
};
for (const item of ['coin', 'monster', 'checkpoint', 'goal']) {
  MARIO[`${item} stops a climb`] = `climb-past-${item}`;
  MARIO[`${item} is no floor`] = `land-on-${item}`;
  MARIO[`${item} catches a player in mid-air`] = `drop-through-${item}`;
}

const PRISON = {
  'a location is reversed': 'get_location',
  'a location is a list': 'get_location',
  'move returns nothing': 'move',
  'guards walk through the player': 'move-needs-a-space',
  'range is measured from the start': 'enemy_in_range-follows',
  'get_guards has another order': 'get_guards',
  'up and down are swapped': 'walk',
  'E hides P': 'exit-wins',
  'the player walks through walls': 'wall-blocks-player',
  'a blocked move is free': 'bump-spends-turn',
  'the player wraps past the top and left': 'top-left-edges-block-player',
  'the player wraps past the bottom and right': 'bottom-right-edges-block-player',
  'the player walks through guards': 'guard-blocks-player',
  'the start is checked': 'nothing-before-first-move',
  'range leaves out its end': 'range-includes-its-end',
  'range is one too long': 'range-includes-its-end',
  'distance is signed': 'range-includes-its-end',
  'range is a square': 'range-is-a-diamond',
  'range is a circle': 'range-is-a-diamond',
  'range is a cross': 'range-is-a-diamond',
  'a guard sees only ahead': 'range-on-every-side',
  'walls give cover': 'range-passes-walls',
  'all guards have the first range': 'each-guard-has-its-range',
  'only the first guard shoots': 'each-guard-has-its-range',
  'only the last guard shoots': 'each-guard-has-its-range',
  'guards move first': 'shot-before-guards-move',
  'range counts only after the guards move': 'shot-before-guards-move',
  'range counts only before the guards move': 'shot-after-guards-move',
  'the exit wins at once': 'exit-in-range',
  'the exit beats a last shot': 'shot-on-exit',
  'a patrol stops at its end': 'patrol-repeats',
  'a patrol turns back at its end': 'patrol-repeats',
  'a patrol starts at its second move': 'patrol-repeats',
  'guards share one index': 'patrols-are-separate',
  'guards walk through walls': 'wall-blocks-guard',
  'a blocked guard tries its move again': 'blocked-move-is-used-up',
  'the guard wraps past the top and left': 'edges-block-guards',
  'the guard wraps past the bottom and right': 'edges-block-guards',
  'guards walk through the exit': 'exit-blocks-guard',
  'guards walk through guards': 'guard-blocks-guard',
  'guards move in reverse order': 'first-guard-goes-first',
  'guards move in reading order': 'first-guard-goes-first',
  'guards are blocked by where others stood': 'guard-follows-guard',
  'only guards that have moved block': 'guard-waits-for-later-guard',
};

describe.skipIf(!hasPython)('students’ programs', () => {
  test.each([
    ['mario', MARIO],
    ['prison', PRISON],
  ])('each misreading of %s fails the case that is named for its rule', (game, mistakes) => {
    const right = program(`${game}/switchable`);
    const files = Object.keys(mistakes).map((mistake) => [
      `class/${mistake}.py`,
      right.replace('MISTAKE = None', `MISTAKE = '${mistake}'`),
    ]);
    const box = sandbox({ ...Object.fromEntries(files), 'class/right.py': right });
    const rows = box.json(`test ${game} class`);
    const failedBy = (name) =>
      failed(rows.find((row) => basename(row.submission) === `${name}.py`));
    expect(failedBy('right')).toEqual([]);
    for (const [mistake, name] of Object.entries(mistakes))
      expect.soft(failedBy(mistake), mistake).toContain(name);
  });

  test('right programs pass, however they are written and saved', () => {
    const plain = program('mario/plain');
    const unguarded = plain.replace('if __name__ == "__main__":\n    main()', 'main()');
    const box = sandbox({
      'mario/plain.py': plain,
      'mario/untidy.py': program('mario/untidy'),
      'mario/never-calls-main.py': unguarded.replace(/main\(\)\n$/, ''),
      'mario/exits.py': `${unguarded}exit()\n`,
      'mario/exits-hard.py': `${plain}    import os\n    os._exit(0)\n`,
      'mario/restores.py': `import sys\nsys.stdout = sys.__stdout__\n${plain}`,
      'mario/own-buffer.py': `import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\n${plain}`,
      'mario/idle-imports.py': `import ctypes, dataclasses, socket, subprocess\n${plain}`,
      'mario/windows.py': `\ufeff# café\n${plain}`.replaceAll('\n', '\r\n'),
      'mario/utf-16.py': Buffer.from(`\ufeff${plain}`, 'utf16le'),
      'prison/untidy.py': program('prison/untidy'),
    });
    for (const game of ['mario', 'prison']) {
      const { code, out } = box.run(`test ${game} ${game} --json`);
      for (const row of JSON.parse(out)) expect(failed(row), row.submission).toEqual([]);
      expect(code).toBe(0);
    }
  });

  test.skipIf(!hasNumpy())('a Python that has numpy is chosen for a program that needs it', () => {
    const box = sandbox({ 'classes.py': program('prison/with_numpy') });
    expect(box.run('test prison classes.py')).toMatchObject({ code: 0 });
  });

  test('wording fails one case, and hides no broken rule', () => {
    const reworded = program('mario/switchable')
      .replace('"Score:"', '"\\nCoins ="')
      .replace('Hit a monster!', 'Ouch');
    const box = sandbox({
      'class/1.py': reworded,
      'class/2.py': reworded.replace('MISTAKE = None', 'MISTAKE = "items fall"'),
    });
    const [right, wrong] = box.json('test mario class');
    expect(failed(right)).toEqual(['wording']);
    expect(failed(wrong)).toEqual(['items-never-fall', 'wording']);
    const { detail } = right.cases.find(({ name }) => name === 'wording');
    expect(detail.match(/^- .*/gm)).toEqual([
      '- "Ouch" should be "Hit a monster!".',
      '- "Coins = 0" should be "Score: 0".',
    ]);
  });

  test.each([
    ['a pause at the end', (text) => `${text}    input("Press Enter to exit")\n`],
    ['colour', (text) => text.replace('"Score:"', '"\\033[2J\\033[1mScore:\\033[0m"')],
    ['another number', (text) => text.replace('"Score:"', '"Level 1 - Score:"')],
    ['a ruled line', (text) => text.replace('"Score:"', '"#" * 40 + "\\nScore:"')],
  ])('%s is only wording', (_, change) => {
    const tidy = 'import os\nos.system("clear")\nos.chdir(os.path.dirname(__file__))\n';
    const box = sandbox({ 'a1.py': tidy + change(program('mario/switchable')) });
    expect(failed(box.json('test mario a1.py')[0])).toEqual(['wording']);
  });

  test('a student is told the rule, the turn and both boards; the bonus does not fail the run', () => {
    const withMistake = (mistake) =>
      program('mario/switchable').replace('MISTAKE = None', `MISTAKE = "${mistake}"`);
    const box = sandbox({
      'a1.py': withMistake('coin is no floor'),
      'no-bonus.py': withMistake('there are no checkpoints'),
    });
    const { code, out } = box.run('test mario a1.py');
    expect(code).toBe(1);
    expect(out).toContain(`FAILED land-on-coin (game)
  A coin is a floor: the player lands on it without touching it.
  Turn 2, after r r:
  The level differs.
    Before    | Expected  | Actual
  > Score: 0  | Score: 0  | Score: 1
     *        |           |
     #        |  #        |  #
  >  #        |  #*       |  #
  >  #$ I     |  #$ I     |  #* I
    #####     | #####     | #####
`);
    const noBonus = box.run('test mario no-bonus.py');
    expect(noBonus.out).toMatch(/game 36 of 36, optional bonus 0 of 6.\n$/);
    expect(noBonus.code).toBe(0);
  });
});
