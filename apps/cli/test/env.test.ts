// The protocol of `tileturn env`, byte by byte, as the manual gives it to other languages.

import { createEnv } from '@tileturn/engine-prison/env';
import { expect, test } from 'vitest';
import { LEVELS, sandbox } from './support.ts';

const levels = [
  ['PE', ''],
  [LEVELS['yard/map.txt'], LEVELS['yard/guards.txt']],
];
const SET = levels.map((files) => JSON.stringify({ game: 'prison', files })).join('\n');

function message(kind, body: string | number[] = '') {
  const bytes = Buffer.from(body);
  return Buffer.concat([
    Buffer.from(kind),
    Buffer.from(Uint32Array.of(bytes.length).buffer),
    bytes,
  ]);
}

/** The exit code, standard error, and each reply as its kind and body. */
function serve(words, ...requests) {
  const { code, out, err } = sandbox({ 'set.jsonl': SET, 'bad.jsonl': `${SET}\n{` }).run(
    `env ${words}`,
    { input: Buffer.concat(requests), encoding: 'buffer' },
  );
  const replies = [];
  for (let at = 0; at < out.length;) {
    const end = at + 5 + out.readUInt32LE(at + 1);
    replies.push([String.fromCharCode(out[at]), out.subarray(at + 5, end)]);
    at = end;
  }
  return { code, err: String(err), replies };
}

const bytesOf = (...arrays) => Buffer.concat(arrays.map((array) => Buffer.from(array.buffer)));

test('it greets, and answers each request with what ./env gives', () => {
  const { code, err, replies } = serve(
    'prison --levels set.jsonl --count 2 --view 3 --rewards {"win":5}',
    message('R', '{"seed":4,"levels":[1,0]}'),
    message('O'),
    message('B'),
    message('S', [1, 3]),
    message('Q'),
  );
  expect([code, err, replies.map(([kind]) => kind).join('')]).toEqual([0, '', 'KKKKK']);
  const [greeting, reset, oracle, boards, step] = replies.map(([, body]) => body);
  expect(JSON.parse(greeting)).toEqual({
    protocol: 1,
    game: 'prison',
    shape: [2, 3, 3],
    levels: 2,
    autoreset: 'same-step',
    moves: ['U', 'D', 'L', 'R'],
    cells: { floor: 0, wall: 1, player: 2, exit: 3, outside: 4, guard: 5 },
    danger: { now: 8, next: 16 },
  });
  expect(oracle).toEqual(bytesOf(Int32Array.of(8, 1), Uint8Array.of(0b10, 0b1000)));
  expect(JSON.parse(boards)[1]).toEqual(['PE']);

  const env = createEnv({ levels, count: 2, view: 3, rewards: { win: 5 } });
  const turn = () => {
    const on = Int32Array.of(env.level(0), env.level(1));
    return bytesOf(env.rewards, on, env.terminated, env.truncated, env.won, env.observations);
  };
  env.reset(4, { levels: [1, 0] });
  expect(reset).toEqual(turn());
  env.step([1, 3]);
  expect([...env.rewards]).toEqual([0, 5]);
  expect(step).toEqual(Buffer.concat([turn(), env.finalObservations.subarray(9)]));
});

test('it refuses a bad request, and goes on', () => {
  const bad = [
    [message('S', [4]), 'actions[0] is "4"'],
    [message('S', [0, 0]), 'one action for each game'],
    [message('R', '{'), 'not JSON'],
    [message('R', 'null'), 'must be an object'],
    [message('R', '{"sede":1}'), 'Unknown option "sede"'],
    [message('R', '{"levels":[30]}'), 'from 0 to 29'],
    [message('X'), 'Unknown request "X"'],
  ];
  const { code, replies } = serve(
    'mario',
    ...bad.map(([each]) => each),
    message('S', [0]),
    message('Q'),
  );
  expect(replies.slice(1, -1).map(([kind, body]) => [kind, String(body)])).toEqual(
    bad.map(([, cause]) => ['E', expect.stringContaining(cause)]),
  );
  expect([code, replies.at(-1)[0]]).toEqual([0, 'K']);
});

test.each([
  ['chess', 'There is no game "chess"'],
  ['prison --view 4', 'view must be odd'],
  ['prison --count many', 'not "many"'],
  ['prison --levels bad.jsonl', 'bad.jsonl'],
  ['mario --levels set.jsonl', 'Level 1 of "set.jsonl" is not a mario level'],
])('env %s is refused in place of the greeting', (words, cause) => {
  const { code, replies } = serve(words);
  expect([code, replies.length, replies[0][0]]).toEqual([2, 1, 'E']);
  expect(String(replies[0][1])).toContain(cause);
});

test.each([
  [message('S', [0]).subarray(0, 3), 'has gone without closing it'],
  [Buffer.from('step 0\n'), 'is this protocol 1?'],
])('it ends with a message when its client goes, or talks nonsense (%#)', (input, cause) => {
  expect(serve('mario', input)).toMatchObject({ code: 2, err: expect.stringContaining(cause) });
});

test('it ends with a message when its client goes during a reply', () => {
  const box = sandbox({ reset: message('R', Buffer.from('{}')) });
  const line = 'tileturn env prison --count 20000 < reset | head -c 1; exit ${PIPESTATUS[0]}';
  expect(box.shell(line)).toMatchObject({ code: 2, err: expect.stringContaining('has gone') });
});
