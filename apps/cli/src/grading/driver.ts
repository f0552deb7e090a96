// One Python process that runs one student's program, a case at a time. See python/driver.py.

import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError, printable } from '@tileturn/core';
import { fileError, typedLines } from '@tileturn/core/classic';
import { atExit } from '../system/exit.ts';
import { pythonFiles, type Python } from './python.ts';

/** A case without its answers. One with no calls is a game. */
export interface Request {
  readonly files: Readonly<Record<string, string>>;
  readonly input: readonly string[];
  readonly setup?: string;
  readonly calls?: readonly string[];
}

/** What the program did. If there is a fault, a game's last screen is unfinished. */
export interface Reply {
  readonly shown: readonly string[];
  readonly returned: readonly string[];
  readonly fault?: Fault | null;
  /** The processor time that it took. */
  readonly seconds?: number;
  /** Whether the process has ended with this reply. */
  readonly last?: boolean;
}

const FAULTS = [
  'error',
  'exit',
  'memory',
  'time',
  'sleep',
  'output',
  'input',
  'blocked',
  'died',
  'skipped',
] as const;

export interface Fault {
  readonly kind: (typeof FAULTS)[number];
  /** The line of the student's file that was running. */
  readonly line?: number | null;
  readonly message?: string;
}

export interface Setting {
  readonly python: Python;
  readonly game: string;
  /** The name that the student's file runs under. */
  readonly program: string;
  /** The processor time that one case may take. */
  readonly seconds: number;
}

/** The exit code that python/clock.py gives a program that only waits. */
const BLOCKED = 75;
/** The driver keeps its own time. This ends one that no longer does. */
const LAST_RESORT_SECONDS = 60;
/** What a Python, or a container's client, may need to start. The driver clears even these. */
const PASSED_ON =
  /^(PATH|HOME|LD_LIBRARY_PATH|APPDATA|SYSTEMROOT|USERPROFILE|(DOCKER|CONTAINER|XDG|PYENV)_\w+)$/i;
const HAS_GROUPS = process.platform !== 'win32';

const running = new Set<Driver>();
atExit(() => running.forEach((driver) => driver.end(rmSync)));

export class Driver {
  readonly #folder = scratchFolder();
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncGenerator<string, void>;
  readonly #exit: Promise<number | undefined>;
  #complaints = '';

  /** Throws if Python does not start, which is no fault of the student's. */
  static async start(setting: Setting, source: string): Promise<Driver> {
    const driver = new Driver(setting);
    const answer = await driver.#exchange({ ...pythonFiles(), [setting.program]: source });
    if (answer === '{}') return driver;
    if (answer === undefined) await driver.#exit;
    driver.end();
    const said = (driver.#complaints.trim() || answer || 'it ended without a word').split('\n');
    const command = printable(setting.python.join(' '));
    throw new InputError(
      `Python 3 could not be started as "${command}": ${said.slice(-3).map(printable).join('\n')}`,
    );
  }

  private constructor({ python: [command, ...words], game, program }: Setting) {
    const passedOn = Object.entries(process.env).filter(([name]) => PASSED_ON.test(name));
    const start = ['-B', '-X', 'utf8', '-c', pythonFiles()['start.py']!, game, program];
    const child = spawn(command, [...words, ...start], {
      cwd: this.#folder,
      env: { ...Object.fromEntries(passedOn), PYTHONHASHSEED: '0' },
      // In a process group of its own, whatever it starts can be ended with it.
      detached: HAS_GROUPS,
      windowsHide: true,
    });
    running.add(this);
    this.#child = child;
    this.#lines = typedLines(child.stdout);
    this.#exit = new Promise((resolve) => {
      child.on('error', (error) => (this.#complaints = fileError(command, error).message));
      // A shell or a container reports a signal as 128 and its number.
      child.on('close', (code, signal) =>
        resolve(signal ? 128 + constants.signals[signal] : code!),
      );
    });
    child.stderr.on('data', (data) => (this.#complaints = (this.#complaints + data).slice(-2000)));
    // A process that has died is noticed by the end of its output.
    child.stdin.on('error', () => {});
  }

  get isRunning(): boolean {
    return running.has(this);
  }

  /** `seconds` are of processor time. */
  async run(request: Request, seconds: number): Promise<Reply> {
    let waited = 0;
    // Counted in ticks, so that the time for which a laptop sleeps does not count.
    const ticks = setInterval(() => {
      if (++waited > LAST_RESORT_SECONDS + 10 * seconds) this.end();
    }, 1000);
    const line = await this.#exchange({ ...request, seconds });
    const code = line === undefined ? await this.#exit : undefined;
    clearInterval(ticks);

    const reply = parseReply(line);
    const wasEnded = !this.isRunning;
    if (!reply || reply.last) this.end();
    if (reply) return reply;
    const overran = code === 128 + constants.signals.SIGPROF;
    const kind = overran ? 'time' : wasEnded || code === BLOCKED ? 'blocked' : 'died';
    return { shown: [], returned: [], fault: { kind } };
  }

  /** `rmSync` is only for an exit: on Windows, Node 24.0 to 24.13's fails on a path that is not ASCII. */
  end(remove: typeof rm | typeof rmSync = rm): void {
    if (!running.delete(this)) return;
    const { pid, stdin, stdout, stderr } = this.#child;
    try {
      if (pid) process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    void remove(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Gives nothing at the end of the output, and no text for a line that is too long. */
  async #exchange(message: object): Promise<string | undefined> {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
    return this.#lines.next().then(
      ({ value }) => value ?? undefined,
      () => '',
    );
  }
}

function scratchFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), 'tileturn-test-'));
  } catch (cause) {
    throw fileError(tmpdir(), cause);
  }
}

/** The program shares the driver's process, so a reply may be anything. */
function parseReply(line = ''): Reply | undefined {
  try {
    const reply = JSON.parse(line) as Reply;
    const { shown, returned, fault } = reply;
    const isSound =
      Array.isArray(shown) &&
      Array.isArray(returned) &&
      [...shown, ...returned, fault?.message ?? ''].every((text) => typeof text === 'string') &&
      Number.isFinite(reply.seconds) &&
      (!fault || (FAULTS.includes(fault.kind) && Number.isInteger(fault.line ?? 0)));
    return isSound ? reply : undefined;
  } catch {
    return undefined;
  }
}
