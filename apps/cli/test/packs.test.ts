import { readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LEVELS, needsPosix, sandbox } from './support.ts';

const manifest = (...paths) =>
  JSON.stringify({ title: 'Week 1', levels: paths.map((path) => ({ path, title: `=${path}` })) });
const WEEK = {
  ...Object.fromEntries(Object.entries(LEVELS).map(([name, text]) => [`week/${name}`, text])),
  'week/manifest.json': manifest('yard', 'walk.txt'),
};
const pars = (reports) => reports.map(({ par }) => par);

test('a pack is the same as a folder, a file and a link', () => {
  const { run, json } = sandbox(WEEK);
  expect(run('pack week --out week.json').code).toBe(0);
  for (const pack of [
    'week',
    'week/manifest.json',
    'week.json',
    run('share week.json').out.trim(),
  ]) {
    expect(pars(json(`check ${pack}`)), pack).toEqual([8, 5]);
    expect(json(`solve ${pack} 2`).moves).toBe('rrarr');
  }
  expect(run('solve week 3').err).toContain('no level 3 in Week 1');
});

test('`pack` replaces a file only when told to', () => {
  const { run, path } = sandbox({ ...WEEK, 'week.json': 'mine' });
  expect([run('pack week --out week.json').code, readFileSync(path('week.json'), 'utf8')]).toEqual([
    2,
    'mine',
  ]);
  expect(run('pack week --out week.json --overwrite').code).toBe(0);
});

test('a broken level is named, and the others still play', () => {
  const box = sandbox({
    ...WEEK,
    'week/bad.txt': ' ?I\n###\n',
    'week/manifest.json': manifest('bad.txt', 'walk.txt'),
  });
  expect(box.run('pack week --out week.json')).toMatchObject({
    code: 2,
    err: expect.stringMatching(/Level 1, =bad.txt, is broken:\nweek.bad.txt:1:2: unknown tile/),
  });
  expect(box.json('check week.json')).toMatchObject([
    { problems: [{ line: 1, column: 2 }] },
    { par: 5 },
  ]);
  expect(box.json('solve week.json 2').moves).toBe('rrarr');
});

test('a manifest gets nothing from outside its folder', () => {
  needsPosix();
  const box = sandbox({ 'week/manifest.json': manifest('../walk.txt', 'link.txt', 'up/walk.txt') });
  symlinkSync(box.path('walk.txt'), box.path('week/link.txt'));
  symlinkSync(box.folder, box.path('week/up'));
  const outside = { problems: [{ message: expect.stringContaining("outside the pack's folder") }] };
  expect(box.json('check week')).toMatchObject([outside, outside, outside]);
});

test('a folder past the limit is refused as a pack', () => {
  const files = Array.from({ length: 2001 }, (_, index) => [
    `many/${index}.txt`,
    LEVELS['walk.txt'],
  ]);
  expect(sandbox(Object.fromEntries(files)).run('share many')).toMatchObject({
    code: 2,
    err: expect.stringContaining('limit of 2,000'),
  });
});

test('a long link comes with the way to send a file', () => {
  expect(sandbox().run('share mario').err).toMatch(/too long for some chat apps.*tileturn pack/);
});

test.each(['mario', 'prison'])('`generate %s --count` writes a pack that climbs', (game) => {
  const { run, json } = sandbox();
  const words = `generate ${game} --count 3 --difficulty 1..3 --seed tea --out new`;
  const made = json(words);
  expect(json('check new')).toMatchObject(
    made.map(({ par }, index) => ({ par, difficulty: index + 1 })),
  );
  expect(run(words)).toMatchObject({ code: 2, err: expect.stringContaining('exists') });
});

describe('mark', () => {
  function classOf() {
    const box = sandbox(WEEK);
    const link = (words) => box.run(`share ${words}`).out.trim();
    box.run('play walk.txt', { input: 'llrrarr\n' });
    box.run('progress --export ann.json');
    const exported = readFileSync(box.path('ann.json'), 'utf8');
    box.write(
      'cheat.json',
      exported.replace(/"stars":\d/, '"stars":3').replaceAll('llrrarr', 'rrrr'),
    );
    box.write(
      '=bob.txt',
      `Mine: ${link('yard --moves DDRRRRUU')}.\nAnd ${link('walk.txt --moves rrarr').slice(0, -2)}`,
    );
    return box;
  }
  const none = { stars: 0, moves: null };

  test('replays what each file holds, and goes on past a bad one', () => {
    const { code, out, err } = classOf().run(
      'mark week gone.txt ann.json cheat.json =bob.txt --json',
    );
    expect(JSON.parse(out)).toMatchObject([
      { file: 'gone.txt', levels: [none, none] },
      { file: 'ann.json', levels: [none, { title: '=walk.txt', stars: 2, moves: 7 }] },
      { file: 'cheat.json', levels: [none, none] },
      { file: '=bob.txt', levels: [{ stars: 3, moves: 8 }, none] },
    ]);
    expect([code, err]).toEqual([
      2,
      expect.stringMatching(/gone.txt: no such file\n=bob.txt: Link 2: .*cut short/),
    ]);
  });

  test('names stay text in the CSV', () => {
    const [header, row] = classOf().run('mark week =bob.txt --csv').out.split('\n');
    expect(header).toContain('"1. =yard: stars"');
    expect(row).toMatch(/^"'=bob.txt",3,3,8,0,,/);
  });
});
