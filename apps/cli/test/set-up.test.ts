import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { isWithin } from '../../../scripts/node-range.js';
import { sandbox } from './support.ts';

const ROOT = new URL('../../../', import.meta.url);
const manifestOf = (folder) =>
  JSON.parse(readFileSync(new URL(`${folder}/package.json`, ROOT), 'utf8'));

test('the range of Node leaves out the releases on which the tools do not run', () => {
  const versions = [
    '18.20.4',
    '20.18.1',
    '20.19.0',
    '21.7.3',
    '22.11.0',
    '22.13.0',
    '23.11.0',
    '24.0.0',
    '26.1.0',
  ];
  const supported = versions.filter((version) => isWithin(manifestOf('.').engines.node, version));
  expect(supported).toEqual(['20.19.0', '22.13.0', '24.0.0', '26.1.0']);
});

test('on another Node, starting says what is needed', () => {
  const box = sandbox({
    'older.cjs': "Object.defineProperty(process.versions, 'node', { value: '22.11.0' });",
  });
  const start = fileURLToPath(new URL('scripts/start.js', ROOT));
  expect(box.spawn(process.execPath, ['--require', './older.cjs', start])).toMatchObject({
    code: 1,
    err: expect.stringMatching(/^Tileturn needs Node .*22\.13.*this is 22\.11\.0/),
  });
});

test('every package has `npm start`, as npm looks no further than the nearest', () => {
  const folders = ['apps', 'packages'].flatMap((top) =>
    readdirSync(new URL(top, ROOT)).map((name) => `${top}/${name}`),
  );
  const without = folders.filter(
    (folder) => manifestOf(folder).scripts.start !== 'node ../../scripts/start.js',
  );
  expect(without).toEqual([]);
});
