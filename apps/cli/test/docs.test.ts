// Runs the examples in the manual, on the built engines and command.

import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { sandbox } from './support.ts';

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
  const box = sandbox();
  for (const line of lines)
    expect(box.shell(line.replaceAll('npm start --', 'tileturn')), line).toMatchObject({ code: 0 });
});

test('the level files can be won', () => {
  const [level, map, guards] = ['mario', 'map', 'guards'].map((kind) => blocks(kind)[0][1]);
  const box = sandbox({ level, map, guards });
  expect(box.json('solve mario level --all-coins').result).toBe('solved');
  expect(box.json('solve prison map guards').result).toBe('solved');
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  for (const [, target] of read(page).matchAll(/\]\((?!http|#)([^)#]+)/g)) {
    expect(() => readFileSync(new URL(target, new URL(page, ROOT)))).not.toThrow();
  }
});
