// What every engine promises a bot author. Each runs these on its own levels.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../src/index.ts';

/**
 * `levels` and `moves` are arbitraries. `positionAt` gives the position of a character of `render`,
 * and `sample` the address of a kept save.
 */
export function testStates({ engine, levels, moves, positionAt, sample }) {
  const { key, load, render, restore, save, status, step, RestoreError } = engine;
  const play = (state, text) => [...text].reduce((each, move) => step(each, move), state);
  const seen = (state) => [status(state), render(state), engine.score?.(state), key(state)];
  const midGame = fc.tuple(levels, moves(25)).map(([files, text]) => play(load(...files), text));
  const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 1, numRuns });
  const some = () => fc.sample(midGame, { seed: 1, numRuns: 1 })[0];

  test('states with equal keys have the same future', () => {
    let pairs = 0;
    check(150, levels, moves(40), moves(12), (files, opening, future) => {
      const byKey = new Map();
      let state = load(...files);
      for (const move of opening) {
        const other = byKey.get(key(state)) ?? state;
        byKey.set(key(state), other);
        if (other !== state) pairs++;
        expect(seen(play(state, future))).toEqual(seen(play(other, future)));
        state = step(state, move);
      }
    });
    expect(pairs).toBeGreaterThan(100);
  });

  test('size and tileAt agree with render', () => {
    check(100, midGame, (state) => {
      const { width, height } = engine.size(state);
      const tile = (x, y) => engine.tileAt(state, positionAt(x, y, height));
      const row = (_, y) => Array.from({ length: width }, (_, x) => tile(x, y)).join('');
      expect(Array.from({ length: height }, row)).toEqual(render(state));
      for (const [x, y] of [
        [-1, 0],
        [0, -1],
        [width, 0],
        [0, height],
        [0.5, 0],
        [NaN, 0],
      ])
        expect(() => tile(x, y)).toThrow(RangeError);
    });
    expect(() => engine.tileAt(some(), [0, 0])).toThrow(TypeError);
  });

  test('a restored state is the same, and goes on the same', () => {
    check(300, midGame, moves(12), (state, future) => {
      const restored = restore(save(state));
      expect(save(restored)).toBe(save(state));
      expect(engine.event(restored)).toBe(engine.event(state));
      expect(seen(play(restored, future))).toEqual(seen(play(state, future)));
    });
  });

  test('a save survives an editor, and no other change', () => {
    const text = save(some());
    const edited = `\ufeff${JSON.stringify(JSON.parse(text), null, 2)}\n`.replaceAll('\n', '\r\n');
    expect(save(restore(edited))).toBe(text);
    for (let at = 0; at < text.length; at++) {
      const other = text[at] === '1' ? '2' : '1';
      expect(() => restore(text.slice(0, at))).toThrow(RestoreError);
      expect(() => restore(text.slice(0, at) + other + text.slice(at + 1))).toThrow(RestoreError);
    }
    const changed = (fields) => () => restore(JSON.stringify({ ...JSON.parse(text), ...fields }));
    expect(changed({ version: 2 })).toThrow('saved by a newer Tileturn');
    expect(changed({ game: 'chess' })).toThrow('a saved state of "chess"');
    expect(() => restore(text.slice(0, -9))).toThrow('cut short');
    expect(() => restore('null')).toThrow('not a saved state');
    expect(() => restore(JSON.parse(text))).toThrow(TypeError);
  });

  test('a save of version 1 opens', () => {
    const state = restore(readFileSync(sample.url, 'utf8'));
    expect(render(state)).toEqual(sample.board);
    expect(status(play(state, sample.win))).toBe('won');
  });
}

/** `codesOf(state)(x, y)` gives a cell's code by way of the engine's main entry. */
export function testEnv({ engine, env: { createEnv, CELLS }, levels, codesOf, focusOf }) {
  const { event, key, load, solve, status, step, MOVES } = engine;
  const score = engine.score ?? (() => 0);
  const few = fc.sample(levels, { seed: 1, numRuns: 8 });
  const randomActions = (random, count) =>
    Uint8Array.from({ length: count }, () => random.between(0, MOVES.length - 1));

  function observationOf(state, view, [, height, width]) {
    const focus = focusOf(state);
    const [left, top] = view ? [focus.x - (view >> 1), focus.y - (view >> 1)] : [0, 0];
    const codeAt = codesOf(state);
    return Array.from({ length: width * height }, (_, at) =>
      codeAt(left + (at % width), top + Math.floor(at / width)),
    ).join();
  }

  describe('the environment', () => {
    test.each([7, 1, 3, 9, 29, 47, undefined])('plays as step does, with view %s', (view) => {
      const endings = new Set();
      const options = fc.record({
        levels: fc.array(levels, { minLength: 1, maxLength: 3 }),
        count: fc.integer({ min: 1, max: view > 9 ? 2 : 9 }),
        maxTurns: fc.constantFrom(1, 7, 30, undefined),
        // From no memory to spare, by way of too little, to plenty.
        cacheBytes: fc.constantFrom(1, 2000, 1e7),
        autoreset: fc.constantFrom('same-step', 'next-step'),
        seed: fc.integer(),
      });
      const rewards = { win: 8, loss: -4, turn: -0.25, coin: 0.5 };
      const playsAlike = (options) => {
        const env = createEnv({ ...options, view, rewards });
        const random = new Random(String(options.seed));
        const cells = env.shape[1] * env.shape[2];
        const shown = (codes, game) => codes.subarray(game * cells, (game + 1) * cells).join();
        const begin = (game) => ({ state: load(...options.levels[env.level(game)]), turns: 0 });
        let games = Array.from({ length: env.count }, (_, game) => begin(game));
        for (let turn = 0; turn < 40; turn++) {
          games.forEach(({ state }, game) => {
            const got = env.state(game);
            expect(`${key(got)} ${event(got)} ${shown(env.observations, game)}`).toBe(
              `${key(state)} ${event(state)} ${observationOf(state, view, env.shape)}`,
            );
          });
          const actions = randomActions(random, env.count);
          env.step(actions);
          games = games.map(({ state: before, turns, isOver }, game) => {
            const got = [env.rewards, env.terminated, env.truncated, env.won].map(
              (all) => all[game],
            );
            if (isOver) {
              expect(got.join()).toBe('0,0,0,0');
              return begin(game);
            }
            const state = step(before, MOVES[actions[game]]);
            const cut = status(state) === 'playing' && turns + 1 === options.maxTurns;
            const ending = cut ? 'cut' : status(state);
            const reward =
              ({ won: 8, lost: -4 }[ending] ?? 0) - 0.25 + (score(state) - score(before)) / 2;
            const flags = [/won|lost/.test(ending), cut, ending === 'won'].map(Number);
            expect(got.join()).toBe([reward, ...flags].join());
            if (ending !== 'playing')
              expect(shown(env.finalObservations, game)).toBe(
                observationOf(state, view, env.shape),
              );
            endings.add(ending);
            if (ending !== 'playing' && options.autoreset === 'same-step') return begin(game);
            return { state, turns: turns + 1, isOver: ending !== 'playing' };
          });
        }
      };
      fc.assert(fc.property(options, playsAlike), {
        seed: view ?? 0,
        numRuns: view === 7 ? 90 : 15,
      });
      if (view === 7) expect(endings).toEqual(new Set(['playing', 'won', 'lost', 'cut']));
    });

    test('repeats itself from a seed, and draws every level', () => {
      const run = (env) => {
        const random = new Random('actions');
        return Array.from({ length: 30 }, () => {
          env.step(randomActions(random, env.count));
          return `${env.observations} ${env.rewards} ${env.truncated}`;
        });
      };
      const env = createEnv({ levels: few, count: 64, view: 3, maxTurns: 9, seed: 5 });
      expect(new Set(Array.from({ length: 64 }, (_, game) => env.level(game))).size).toBe(8);
      const first = run(env);
      env.reset(5);
      expect([...env.terminated, ...env.truncated, ...env.rewards].some(Boolean)).toBe(false);
      expect(run(env)).toEqual(first);
      env.reset();
      expect(run(env)).not.toEqual(first);
      env.reset(6);
      expect(run(env)).not.toEqual(first);
    });

    test('gives each game its own stream of levels, which is that of a single game', () => {
      const streams = (seed, count, actions) => {
        const env = createEnv({ levels: few, count, view: 1, maxTurns: 6, seed });
        const random = new Random(actions);
        const drawn = Array.from({ length: count }, (_, game) => [env.level(game)]);
        for (let turn = 0; turn < 60; turn++) {
          env.step(randomActions(random, count));
          drawn.forEach((levels, game) => {
            if (env.terminated[game] || env.truncated[game]) levels.push(env.level(game));
          });
        }
        return drawn.map((levels) => levels.slice(0, 10).join());
      };
      for (const seed of [7, 'a text']) {
        expect(streams(seed, 5, 'some')).toEqual(streams(seed, 5, 'others'));
        expect(new Set(streams(seed, 5, 'some')).size).toBe(5);
      }
      expect(streams(7, 5, 'some')[3]).toBe(streams(10, 1, 'others')[0]);
    });

    test('starts on the levels that it is given', () => {
      const env = createEnv({
        levels: few,
        count: 3,
        view: 5,
        maxTurns: 1,
        autoreset: 'next-step',
      });
      env.step([0, 0, 0]);
      env.reset(undefined, { levels: Int32Array.of(7, 0, 7) });
      expect([0, 1, 2].map((game) => env.level(game))).toEqual([7, 0, 7]);
      expect(env.observations.subarray(50).join()).toBe(
        observationOf(load(...few[7]), 5, env.shape),
      );
      env.step([0, 0, 0]);
      expect([0, 1, 2].map((game) => env.level(game))).toEqual([7, 0, 7]);
    });

    test.each([
      [[{ seed: 1 }], 'A seed must be a number or a text'],
      [[null], 'A seed must be'],
      [[NaN], 'A seed must be'],
      [[1, [0, 0]], 'must be an object'],
      [[1, { level: [0, 0] }], 'Unknown option "level"'],
      [[1, { levels: [0] }], 'one level for each game'],
      [[1, { levels: [0, 8] }], 'levels[1] is "8", not an index into levels, from 0 to 7'],
    ])('refuses reset(...%j), and changes no game', (given, message) => {
      const env = createEnv({ levels: few, count: 2, view: 1, autoreset: 'next-step' });
      env.step([0, 0]);
      expect(() => env.reset(...given)).toThrow(message);
      expect(event(env.state(0))).not.toBe('start');
    });

    test.each([
      ['tables', 1e8],
      ['the solver', 2000],
    ])('has an oracle that agrees with solve, by way of %s', (_, cacheBytes) => {
      const distance = (state) => solve(state).moves?.length ?? -1;
      const many = fc.sample(levels, { seed: 2, numRuns: 30 });
      const env = createEnv({ levels: many, count: 12, cacheBytes, autoreset: 'next-step' });
      const random = new Random('actions');
      const seen = new Set();
      for (let turn = 0; turn < 25; turn++) {
        // It is not asked at every step, and games may start again between asking and stepping.
        if (turn % 4 === 3) env.step(randomActions(random, env.count));
        env.oracle();
        const actions = randomActions(random, env.count);
        for (let game = 0; game < env.count; game++) {
          const state = env.state(game);
          const left = distance(state);
          const best = MOVES.map((move) => left > 0 && distance(step(state, move)) === left - 1);
          const bits = best.reduce((sum, isBest, action) => sum + (isBest << action), 0);
          expect([env.movesToWin[game], env.bestActions[game]]).toEqual([left, bits]);
          if (bits && random.chance(0.7)) actions[game] = best.indexOf(true);
          seen.add(Math.sign(left));
        }
        if (turn === 0) env.reset();
        env.step(actions);
      }
      expect(seen).toEqual(new Set([-1, 0, 1]));
    });

    test('has an oracle that says so when it does not know', () => {
      const files = engine.generateQuick({ seed: 1 }).files;
      const env = createEnv({ levels: [files], cacheBytes: 1, maxStates: 1 });
      env.oracle();
      expect([env.movesToWin[0], env.bestActions[0]]).toEqual([-2, 0]);
    });

    test.each([
      [[0, 4]],
      [[0, -1]],
      [[0, 0.5]],
      [[0, '1']],
      [[0]],
      [Uint8Array.of(0, 128)],
      [undefined],
    ])('refuses the actions %j, and moves no game', (actions) => {
      const env = createEnv({ levels: few, count: 2, view: 1 });
      expect(() => env.step(actions)).toThrow(RangeError);
      expect(event(env.state(0))).toBe('start');
      expect(env.observations[0] % 8).toBe(CELLS.player);
    });

    test.each([
      [{ levels: [] }, 'levels must list'],
      [{ levels: few[0] }, 'levels must list'],
      [{ levels: [few[0], ['?', '']] }, 'levels[1]: '],
      [{ count: 0 }, 'count must be'],
      [{ view: 4 }, 'view must be odd'],
      [{ maxTurns: '9' }, 'maxTurns must be'],
      [{ seed: {} }, 'A seed must be'],
      [{ autoreset: 'never' }, 'autoreset must be'],
      [{ maxturns: 9 }, 'Unknown option "maxturns"'],
      [{ rewards: { lose: 1 } }, 'Unknown reward "lose"'],
      [{ rewards: { win: NaN } }, 'rewards.win must be'],
      [{ rewards: { loss: -1e39 } }, 'rewards.loss must be'],
      [{ count: 100_000, view: 1001 }, 'limit of 1 GiB'],
    ])('names what is wrong with its options (%#)', (options, message) => {
      expect(() => createEnv({ levels: few, ...options })).toThrow(message);
    });
  });
}
