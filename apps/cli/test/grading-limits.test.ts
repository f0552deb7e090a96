// Programs that go wrong in other ways than by the rules. All that they reach for is this test's own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { failed, hasPython, program } from './programs.ts';
import { BIN, needsPosix, sandbox } from './support.ts';

/** A right program that first runs these lines in the case `help`, which alone asks for help. */
function inOneCase(code) {
  const lines = code.split('\n').join(`\n${' '.repeat(12)}`);
  return program('mario/plain').replace(
    'print(HELP_TEXT)',
    (old) => `${lines}\n${' '.repeat(12)}${old}`,
  );
}

function classOf(codes) {
  const entries = Object.entries(codes);
  return Object.fromEntries(entries.map(([name, code]) => [`class/${name}.py`, inOneCase(code)]));
}

/** For each program by name: the cases that it fails, and how `help` went. */
function helpIn(rows) {
  return Object.fromEntries(
    rows.map((row) => [
      /([\w-]+)\.py$/.exec(row.submission)[1],
      { failed: failed(row), ...row.cases.find(({ name }) => name === 'help') },
    ]),
  );
}

describe.skipIf(!hasPython)('limits', () => {
  test('whatever goes wrong in a case costs that case only, and is named', () => {
    needsPosix();
    const faults = {
      crash: ['1 / 0', 'crashed', /ZeroDivisionError.*\n +a1.py, line \d+: 1 \/ 0/],
      loop: ['while True: pass', 'timeout', /line \d+: while True: pass/],
      'caught-loop': ['while True:\n try: exec("while 1: pass")\n except: pass', 'timeout', /time/],
      'built-in-loop': ['sum(range(10**15))', 'timeout', /time/],
      sleep: ['import time; time.sleep(1e6)', 'timeout', /slept/],
      wait: ['import threading; threading.Event().wait()', 'timeout', /waited/],
      output: ['while True: print("x" * 9999)', 'crashed', /kept printing/],
      memory: ['bytearray(2**31)', 'crashed', /memory/],
      disk: ['open("big", "wb").write(bytes(2**21))', 'crashed', /too large/],
      recursion: ['f = lambda: f()\nf()', 'crashed', /RecursionError/],
      death: ['import posix; posix.abort()', 'crashed', /brought Python down/],
    };
    if (process.platform !== 'linux') delete faults.memory;
    const codes = Object.entries(faults).map(([name, [code]]) => [name, code]);
    const box = sandbox(classOf(Object.fromEntries(codes)));
    const results = helpIn(box.json('test mario class --timeout 0.3'));
    for (const [name, [, result, detail]] of Object.entries(faults)) {
      const expected = { failed: ['help'], result, detail: expect.stringMatching(detail) };
      expect.soft(results[name], name).toMatchObject(expected);
    }
  });

  test('a slow program that loops in some cases still passes the others', () => {
    const slow =
      'import time\nend = time.process_time() + 0.08\nwhile time.process_time() < end: pass';
    // It is slow in the first case, and in `help`. Three cases in between loop.
    const source = inOneCase(slow)
      .replace(
        'from a1_support',
        `import os\nif not os.path.exists("ran"):\n  exec(${JSON.stringify(slow)})\nopen("ran", "w")\n$&`,
      )
      .replace('    if tile == GOAL:', '    while "@^I" in level: pass\n$&');
    const [row] = sandbox({ 'a1.py': source }).json('test mario a1.py --timeout 0.3');
    expect(failed(row)).toEqual(['tile_status-takes', 'tile_status-prints', 'tile_status-leaves']);
  });

  test('a program that wants another action fails the games, and not its functions', () => {
    const box = sandbox({
      'a1.py': `${program('mario/plain')}    input("Please enter an action (enter '?' for help): ")\n`,
    });
    const [{ cases }] = box.json('test mario a1.py');
    for (const { group, result, detail } of cases) {
      if (group === 'functions') expect(result).toBe('passed');
      else expect([result, detail]).toEqual(['failed', expect.stringContaining('more input')]);
    }
  });

  test('a syntax error is shown once, with its line', () => {
    const { code, out } = sandbox({ 'a1.py': 'x = 1\nprint "hi"\n' }).run('test mario a1.py');
    expect(code).toBe(1);
    expect(out.match(/SyntaxError.*\n.*/g)).toEqual([
      expect.stringContaining('a1.py, line 2: print "hi"'),
    ]);
    expect(out).toContain('functions 0 of 19, game 0 of 36');
  });

  test('a program keeps to its folder, and sees no environment and no answers', async () => {
    needsPosix();
    let connections = 0;
    const server = createServer(() => connections++).listen(0, '127.0.0.1');
    onTestFinished(() => server.close());
    await once(server, 'listening');
    const box = sandbox({ 'secret.txt': 'hush' });
    const [secret, made] = ['secret.txt', 'made'].map((name) => JSON.stringify(box.path(name)));
    const refused = {
      read: `print(open(${secret}).read())`,
      write: `open(${made}, "w")`,
      climb: 'open("../made", "w")',
      list: `import os; os.listdir(${JSON.stringify(box.folder)})`,
      remove: `import os; os.remove(${secret})`,
      rename: `import os; os.rename("a1.py", ${made})`,
      link: `import os; os.symlink(${secret}, "here")`,
      pipe: `import os; os.mkfifo(${made})`,
      folder: 'import os; os.open(".", os.O_RDONLY)',
      shell: `import os; os.system("touch " + ${made})`,
      process: `import subprocess; subprocess.run(["touch", ${made}])`,
      fork: 'import os; os.fork()',
      native: 'import ctypes; ctypes.CDLL(None).getpid()',
      socket: `import socket; socket.create_connection(("127.0.0.1", ${server.address().port}))`,
    };
    const allowed = {
      'own-files': 'import os; open("mine", "w").close(); os.remove("mine")',
      environment: 'import os; assert not os.environ',
      answers:
        'import os; assert [n for n in os.listdir() if "Score" in open(n).read()] == ["a1.py"]',
    };
    for (const [name, text] of Object.entries(classOf({ ...refused, ...allowed })))
      box.write(name, text);

    const results = helpIn(box.json('test mario class'));
    for (const name of Object.keys(refused))
      expect.soft(results[name].detail, name).toContain('a program under test may not');
    for (const name of Object.keys(allowed)) expect.soft(results[name].failed, name).toEqual([]);
    await new Promise(setImmediate);
    expect([connections, existsSync(box.path('made'))]).toEqual([0, false]);
    expect(readFileSync(box.path('secret.txt'), 'utf8')).toBe('hush');
  });

  test('an interrupted run leaves no process and no folder', async () => {
    needsPosix();
    const code =
      'import os\nwith open("pid", "w") as f: f.write(str(os.getpid()))\nwhile True: pass';
    const box = sandbox({ 'a1.py': code });
    mkdirSync(box.path('tmp'));
    const settings = { cwd: box.folder, env: { ...box.env, TMPDIR: box.path('tmp') } };
    const child = spawn(
      process.execPath,
      [BIN, 'test', 'mario', 'a1.py', '--timeout', '99'],
      settings,
    );
    onTestFinished(() => child.kill());
    const left = () => readdirSync(box.path('tmp'), { recursive: true });
    const pid = await vi.waitUntil(() => {
      const file = left().find((name) => name.endsWith('pid'));
      return file && Number(readFileSync(box.path(`tmp/${file}`), 'utf8'));
    }, 100_000);
    child.kill('SIGINT');
    await once(child, 'exit');
    expect(left()).toEqual([]);
    // Where nothing collects orphans, as in some containers, a dead one stays listed as a zombie.
    const state = () => box.spawn('ps', ['-o', 'stat=', '-p', String(pid)]).out.trim();
    await vi.waitFor(() => expect(state()).toMatch(/^(Z.*)?$/), 100_000);
  });
});
