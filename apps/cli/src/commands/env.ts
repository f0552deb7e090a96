// Serves an engine's `./env` over standard input and output. docs/training.md has the protocol.

import { once } from 'node:events';
import { InputError, quoted, type Game } from '@tileturn/core';
import type { Env, EnvOptions } from '@tileturn/core/env';
import { gameById } from '@tileturn/shell';
import { levelsOf } from '../input/levels.ts';
import { EXIT, remark } from '../system/output.ts';
import { encode, messagesIn, PROTOCOL, type Message } from './env-messages.ts';

interface Options extends Pick<EnvOptions, 'autoreset' | 'seed'> {
  readonly levels?: string;
  readonly count?: string;
  readonly view?: string;
  readonly maxTurns?: string;
  readonly rewards?: string;
  readonly cacheBytes?: string;
  readonly maxStates?: string;
}

const OK = 'K';
const ERROR = 'E';
const GONE = 'tileturn env: the program that started it has gone without closing it.';

interface Served {
  readonly game: Game;
  readonly env: Env<unknown>;
}

export async function serveEnv(id: string, options: Options): Promise<void> {
  if (process.stdin.isTTY || process.stdout.isTTY) {
    throw new InputError(
      'This command speaks a binary protocol to the program that starts it; see docs/training.md.',
    );
  }
  // Other commands end quietly when their reader leaves.
  process.stdout.prependOnceListener('error', () => {
    remark(GONE);
    process.exit(EXIT.invalid);
  });
  let served: Served;
  try {
    served = await open(id, options);
  } catch (error) {
    process.exitCode = EXIT.invalid;
    return send(refusalOf(error));
  }
  for await (const request of messagesIn(process.stdin)) {
    if (request.kind === 'Q') return;
    let reply: Buffer;
    try {
      reply = encode(OK, answer(served, request));
    } catch (error) {
      reply = refusalOf(error);
    }
    await send(reply);
  }
  throw new InputError(GONE);
}

async function send(message: Buffer): Promise<void> {
  if (!process.stdout.write(message)) await once(process.stdout, 'drain');
}

/** The environment refuses bad options and actions with these errors, and changes nothing. */
function refusalOf(error: unknown): Buffer {
  if (error instanceof InputError || error instanceof RangeError || error instanceof TypeError)
    return encode(ERROR, [error.message]);
  throw error;
}

/** Makes the environment, and greets the client. */
async function open(id: string, options: Options): Promise<Served> {
  const game = gameById(id);
  if (!game.env) throw new InputError(`${game.title} has no environment for agents.`);
  const { createEnv, MOVES, CELLS, DANGER = {} } = await game.env();
  const { autoreset, seed, rewards } = options;
  const settings = {
    autoreset,
    seed,
    count: numberOf(options.count),
    view: numberOf(options.view),
    maxTurns: numberOf(options.maxTurns),
    cacheBytes: numberOf(options.cacheBytes),
    maxStates: numberOf(options.maxStates),
    rewards: rewards === undefined ? undefined : (parseJson(rewards, '--rewards') as object),
  };
  const levels = await filesOf(game, options.levels ?? game.id);
  const env = createEnv({ ...settings, levels });
  const greeting = {
    protocol: PROTOCOL,
    game: game.id,
    shape: env.shape,
    levels: levels.length,
    autoreset,
    moves: MOVES,
    cells: CELLS,
    danger: DANGER,
  };
  await send(encode(OK, [JSON.stringify(greeting)]));
  return { game, env };
}

async function filesOf(game: Game, pack: string): Promise<(readonly string[])[]> {
  const all = Array.from(await levelsOf([pack]), (level, index) => {
    if (level.problem) throw new InputError(level.problem);
    if (level.game === game.id) return level.files;
    throw new InputError(`Level ${index + 1} of ${quoted(pack)} is not a ${game.id} level.`);
  });
  if (all.length === 0) throw new InputError(`There is no level in ${quoted(pack)}.`);
  return all;
}

function numberOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!Number.isNaN(Number(text))) return Number(text);
  throw new InputError(`Expected a number, not ${quoted(text)}.`);
}

function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`${what} is not JSON.`);
  }
}

function answer({ game, env }: Served, { kind, body }: Message): (ArrayBufferView | string)[] {
  switch (kind) {
    case 'R': {
      const request = parseJson(body.toString(), 'The body of a reset');
      if (typeof request !== 'object' || request === null)
        throw new InputError('The body of a reset must be an object, such as {"seed":1}.');
      const { seed, ...options } = request as { seed?: number | string };
      env.reset(seed, options);
      return turnOf(env);
    }
    case 'S':
      env.step(body);
      return turnOf(env);
    case 'O':
      env.oracle();
      return [env.movesToWin, env.bestActions];
    case 'B':
      return [JSON.stringify(Array.from(env.won, (_, index) => game.render(env.state(index))))];
    default:
      throw new InputError(`Unknown request ${quoted(kind)}; the requests are R, S, O, B and Q.`);
  }
}

/** The wider numbers come first, so that each array is aligned. */
function turnOf(env: Env<unknown>): ArrayBufferView[] {
  const { count, rewards, terminated, truncated, won, observations, finalObservations } = env;
  const cells = observations.length / count;
  const levels = new Int32Array(count);
  const finals: Uint8Array[] = [];
  for (let game = 0; game < count; game++) {
    levels[game] = env.level(game);
    if (terminated[game] || truncated[game])
      finals.push(finalObservations.subarray(game * cells, (game + 1) * cells));
  }
  return [rewards, levels, terminated, truncated, won, observations, ...finals];
}
