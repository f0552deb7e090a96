import { describe, expect, test } from 'vitest';
import { parse } from '../src/editor/index.ts';
import { generate, grade, guards, load, solve, status, step } from '../src/index.ts';

// What holds for both games is tested in the shell.

const batch = (difficulty, count, classic = false) =>
  Array.from({ length: count }, (_, seed) => generate({ seed, difficulty, classic }));

/** Whether some guard, during the win, stands elsewhere than it would with no other guard about. */
function hasBlockedGuard([map, lines]) {
  const { moves } = solve(load(map, lines));
  return lines
    .trim()
    .split('\n')
    .some((line, index) => {
      let [together, alone] = [load(map, lines), load(map, line)];
      return [...moves].some((move) => {
        [together, alone] = [step(together, move), step(alone, move)];
        return JSON.stringify(guards(together)[index]) !== JSON.stringify(guards(alone)[0]);
      });
    });
}

describe('at difficulty 4', () => {
  const levels = batch(4, 10);

  test('a quarter of the levels have a blocked guard, among them all that are named for one', () => {
    const blocked = levels.filter(({ files }) => hasBlockedGuard(files));
    expect(blocked.length).toBeGreaterThanOrEqual(levels.length / 4);
    expect(blocked).toEqual(
      expect.arrayContaining(levels.filter(({ idea }) => idea.name === 'After you')),
    );
  });

  test('the guards make the way longer, but give the player time to watch', () => {
    for (const { files, par } of levels) {
      expect(par).toBeGreaterThan(solve(load(files[0], '')).moves.length);
      expect(status([...'LLLLLLLL'].reduce(step, load(...files)))).toBe('playing');
    }
  });
});

test.each([1, 3, 5])('a classic level of difficulty %i fits the original', (difficulty) => {
  for (const { files } of batch(difficulty, 2, true)) {
    const { classic } = parse(files);
    expect([classic.extras(), classic.files()]).toEqual([[], files]);
    const start = load(...files);
    expect(grade(start, solve(start).moves).difficulty).toBe(difficulty);
  }
});
