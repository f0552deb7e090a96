import { expect, test } from 'vitest';
import { sandbox } from './support.ts';

test('draws and explains a level', () => {
  const box = sandbox({ 'ledge.txt': '@ $\n   * I\n  ####\n#\n######\n' });
  const { code, out } = box.run('analyse mario ledge.txt');
  expect(code).toBe(0);
  expect(out).toContain('z x\n   *.I\n');
  expect(out).toContain('Par 2. No win holds every coin.');
  expect(out).toContain('z  idle monster\n     line 1, column 1');
});

test('says why a level is hopeless', () => {
  const { code, out } = sandbox({ 'blank.txt': '\n####\n' }).run('analyse mario blank.txt');
  expect([code, out]).toEqual([1, expect.stringMatching(/\*\.\.\.\n[^]*It has no goal/)]);
});

test('gives what the engine returns as JSON', () => {
  expect(sandbox().json('analyse mario walk.txt')).toEqual({
    result: 'solved',
    par: 5,
    allCoins: 'solved',
    allCoinsPar: 5,
    difficulty: 1,
    shortestWins: 1,
    idle: [],
    lostCoins: [],
  });
});

test('says where the start is when a mark hides it', () => {
  const { out } = sandbox({ 'edge.txt': '  *I\n  ##\n#\n####\n' }).run('analyse mario edge.txt');
  expect(out).toMatch(/line 1, column 3 \(the start\): do not .*left on move 1/);
});
