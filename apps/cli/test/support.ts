import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  constants,
  cpSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, TestRunner } from 'vitest';

export const BIN = fileURLToPath(new URL('../dist/tileturn.js', import.meta.url));

/** Small levels whose answers can be seen at a glance. */
export const LEVELS = {
  // Won by `rrarr`, with the coin.
  'walk.txt': ' $ @I\n#####\n',
  // The goal is walled in.
  'sealed.txt': '   \n ###\n #I#\n####\n',
  // `RRRR` is shot; `DDRRRRUU` goes round.
  'yard/map.txt': '#######\n#P   E#\n#     #\n#     #\n#######\n',
  'yard/guards.txt': '1 3 1\n',
};

/** Skips the test that is running, unless there are a shell, signals, permissions and `/dev`. */
export function needsPosix() {
  TestRunner.getCurrentTest().context.skip(process.platform === 'win32', 'needs POSIX');
}

/** A folder for one test, with these files in it. Commands run there and keep their progress there. */
export function sandbox(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tileturn-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const path = (name) => join(folder, name);
  const write = (name, text) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  };
  for (const [name, text] of Object.entries({ ...LEVELS, ...files })) write(name, text);

  const env = { PATH: process.env.PATH, LANG: 'C.UTF-8', TILETURN_HOME: path('home') };
  const spawn = (file, words, options) => {
    const settings = { cwd: folder, env, encoding: 'utf8', maxBuffer: 2 ** 26, timeout: 100_000 };
    const { status, stdout, stderr, error } = spawnSync(file, words, { ...settings, ...options });
    if (error && error.code !== 'EPIPE') throw error;
    return { code: status, out: stdout, err: stderr };
  };
  const run = (words, options = {}) => spawn(process.execPath, [BIN, ...split(words)], options);
  return {
    folder,
    env,
    path,
    write,
    spawn,
    run,
    json: (words, options = {}) => JSON.parse(run([...split(words), '--json'], options).out),
    shell: (line) => spawn('bash', ['--norc', '-c', withCommand(line)]),
  };
}

/**
 * A sandbox in which it is Monday 2027-01-04, whose daily levels are quickly made. Its clock goes forward
 * a day once the file `tomorrow` exists.
 */
export function onMonday() {
  const box = sandbox({
    'clock.cjs': `const real = Date.now;
      const shift = ${Date.parse('2027-01-04T12:00Z') - Date.now()};
      const late = () => (require('node:fs').existsSync('tomorrow') ? 86_400_000 : 0);
      Date = class extends Date {
        static now = () => real() + shift + late();
        constructor(...parts) { super(...(parts.length ? parts : [Date.now()])); }
      };`,
  });
  Object.assign(box.env, { TZ: 'UTC', NODE_OPTIONS: '--require ./clock.cjs' });
  return box;
}

/** A line of shell in which `tileturn` is the built command. */
export function withCommand(line) {
  needsPosix();
  return `tileturn() { "${process.execPath}" "${BIN}" "$@"; }; ${line}`;
}

export function split(words) {
  return Array.isArray(words) ? words : words.split(' ').filter(Boolean);
}

/** Like `run`, for a user whom permissions bind. Root lends its place to `nobody`. */
export function asUnprivileged(box) {
  needsPosix();
  if (process.getuid() !== 0) return box.run;
  // That user may be unable to reach the checkout, or Node itself.
  cpSync(dirname(BIN), box.path('dist'), { recursive: true });
  cpSync(process.execPath, box.path('node'), { mode: constants.COPYFILE_FICLONE });
  chmodSync(box.folder, 0o755);
  return (words, options = {}) =>
    box.spawn(box.path('node'), ['dist/tileturn.js', ...split(words)], {
      uid: 65534,
      gid: 65534,
      ...options,
    });
}
