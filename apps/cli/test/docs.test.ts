// Runs the examples in the manual, on the built engines and command.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { LEVELS, onMonday, sandbox } from './support.ts';

const ROOT = new URL('../../../', import.meta.url);
const PAGES = [
  'README.md',
  'apps/cli/README.md',
  'packages/engine-mario/README.md',
  'packages/engine-prison/README.md',
  ...readdirSync(new URL('docs', ROOT))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const read = (page) => readFileSync(new URL(page, ROOT), 'utf8');

function blocks(language) {
  const fenced = new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm');
  const found = PAGES.flatMap((page) =>
    [...read(page).matchAll(fenced)].map(([, text]) => [page, text]),
  );
  if (found.length === 0) throw new Error(`The manual has no ${language} block.`);
  return found;
}

test.each(blocks('js'))('a program in %s prints what its comments say', (_, program) => {
  const promised = [...program.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, text]) => text);
  const here = { cwd: fileURLToPath(new URL('.', import.meta.url)), input: program };
  const { code, out, err } = sandbox().spawn(process.execPath, ['--input-type=module'], here);
  expect([code, err]).toEqual([0, '']);
  expect(promised).not.toEqual([]);
  expect(out.split('\n').slice(0, promised.length)).toEqual(promised);
});

test('the commands succeed', () => {
  const lines = blocks('sh')
    .flatMap(([, text]) => text.split('\n'))
    .filter((line) => /^(tileturn|npm start --) /.test(line));
  expect(lines).not.toEqual([]);
  const box = onMonday();
  for (const line of new Set(lines))
    expect(box.shell(line.replaceAll('npm start --', 'tileturn')), line).toMatchObject({ code: 0 });
});

test('the level files can be won', () => {
  const [level, map, guards] = ['mario', 'map', 'guards'].map((kind) => blocks(kind)[0][1]);
  const box = sandbox({ level, map, guards });
  expect(box.json('solve mario level --all-coins').result).toBe('solved');
  expect(box.json('solve prison map guards').result).toBe('solved');
});

const LINKS = PAGES.flatMap((page) =>
  [...read(page).matchAll(/(?:\]\(|src=")(?!http)([^)"]+)/g)].map(([, target]) => [page, target]),
);

test.each(LINKS)('the link in %s to %s leads somewhere', (page, target) => {
  const url = new URL(target, new URL(page, ROOT));
  expect(existsSync(url)).toBe(true);
  if (!url.hash) return;
  const anchors = [...readFileSync(url, 'utf8').matchAll(/^#+ (.*)/gm)].map(
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-')}`,
  );
  expect(anchors).toContain(url.hash);
});

test('the README leads to every page of the manual', () => {
  const linked = LINKS.filter(([page]) => page === 'README.md').map(([, target]) => target);
  expect(linked).toEqual(expect.arrayContaining(PAGES.filter((page) => page.startsWith('docs/'))));
});

test('the pack file and the manifest open', () => {
  const examples = blocks('json').filter(([page]) => page === 'docs/packs.md');
  const [manifest, pack] = examples.map(([, text]) => text);
  const box = sandbox({
    'pack.json': pack,
    'manifest.json': manifest,
    'coin.txt': LEVELS['walk.txt'],
    'map2.txt': LEVELS['yard/map.txt'],
    'guards2.txt': LEVELS['yard/guards.txt'],
  });
  expect([box.run('check pack.json').code, box.run('check .').code]).toEqual([0, 0]);
});
