import { mkdirSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readLink } from '@tileturn/shell/links';
import { SENTRY, SNAIL } from './support/levels.ts';
import { board, expect, fileOf, test, visit } from './support/site.ts';

const [LEVEL] = SNAIL.files as [string];
const [MAP, GUARDS] = SENTRY.files as [string, string];

function pick(page: Page, files: Record<string, string | Buffer>) {
  return page.getByLabel('Choose files').setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(content),
    })),
  );
}

async function drop(page: Page, path: string) {
  const mouse = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await mouse.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
}

/** The clean files of the level in play. Goes back to the opener. */
async function opened(page: Page) {
  await board(page).waitFor();
  const { puzzle } = await readLink(page.url());
  await page.goBack();
  return puzzle.files;
}

test.beforeEach(async ({ page }) => {
  await visit(page, 'open/');
  await page.getByLabel('Choose files').waitFor();
});

test('a level opens the same however it was saved', async ({ page }) => {
  for (const text of [
    LEVEL.replaceAll('\n', '\r\n'),
    Buffer.from(`\ufeff${LEVEL.trimEnd()}`, 'utf16le'),
    `${LEVEL.replaceAll(' ', '\u00a0').toLowerCase()}\n\n`,
  ]) {
    await pick(page, { 'level.txt': text });
    expect(await opened(page)).toEqual(SNAIL.files);
  }
});

test('prison files open in either order, together or one at a time', async ({ page }) => {
  for (const [first, second, missing] of [
    [MAP, GUARDS, 'guards'],
    [GUARDS, MAP.toLowerCase(), 'map'],
  ] as const) {
    await pick(page, { 'one.txt': first, 'two.txt': second });
    expect(await opened(page)).toEqual(SENTRY.files);
    await pick(page, { 'one.txt': first });
    await expect(page.getByRole('status')).toHaveText(`Got one.txt. Now add the ${missing} file.`);
    await pick(page, { 'two.txt': second });
    expect(await opened(page)).toEqual(SENTRY.files);
  }
  await pick(page, { 'guards.txt': '', 'map.txt': MAP });
  expect(await opened(page)).toEqual([MAP, '']);
});

test('problems show with file, line and column', async ({ page }) => {
  const cases: [Record<string, string | Buffer>, RegExp[]][] = [
    [{ '<b>.txt': '  ? I\n##\t##' }, [/^<b>.txt:1:3: unknown tile "\?"/, /^<b>.txt:2:3: a tab/]],
    [{ 'a.txt': `Level 1\n${LEVEL}` }, [/^a.txt:1:1: .* looks like a title/]],
    [{ 'b.zip': Buffer.from('PK\x03\x04\x14\0') }, [/^b.zip: this is a zip; unzip it/]],
    [{ 'c.png': Buffer.from('\x89PNG\r\n\0 12', 'latin1') }, [/^c.png:1:1: this is not UTF-8/]],
    [{ 'd.txt': '#'.repeat(4 * 2 ** 20 + 1) }, [/^d.txt: larger than the limit of 4 MiB/]],
    [{ 'g.txt': '\n9 9 1', 'm.txt': MAP }, [/^g.txt:2:1: .* off the map/]],
    [{ 'g.txt': GUARDS, 'm.txt': Buffer.from(MAP, 'utf16le') }, [/^m.txt:1:2: this is not UTF-8/]],
  ];
  for (const [files, problems] of cases) {
    await pick(page, files);
    await expect(page.getByRole('alert').getByRole('listitem')).toHaveText(problems);
  }
});

test('a broken file is named for its real fault, and is mended beside its partner', async ({
  page,
}) => {
  const faults = page.getByRole('alert').getByRole('listitem');
  await pick(page, { 'hill.txt': '    G\n#####\n' });
  await expect(faults).toHaveText([/^hill.txt:1:5: unknown tile "G"/]);
  await pick(page, { 'a.txt': MAP.replaceAll(' ', '.'), 'b.txt': '' });
  await expect(faults).toHaveText([
    /^a.txt.* unknown tile "\."; the tiles are space # P E G \(\d+ times/,
  ]);

  await pick(page, { 'a.txt': MAP, 'b.txt': '5 U U L L' });
  await expect(faults).toHaveText([/^b.txt:1:3: the column must be a whole number/]);
  await page.getByRole('button', { name: 'Mend in the editor' }).click();
  await expect(page.getByLabel('map.txt', { exact: true })).toHaveValue(MAP);
  await expect(page.getByLabel('guards.txt', { exact: true })).toHaveValue('5 U U L L');

  await page.goBack();
  await pick(page, { 'a.txt': MAP, 'b.txt': '5 U U L L' });
  await faults.waitFor();
  await pick(page, { 'mended.txt': GUARDS });
  expect(await opened(page)).toEqual(SENTRY.files);
});

test('several levels open as a pack, picked together or dropped in a folder', async ({
  page,
}, info) => {
  const files = { 'e.txt': LEVEL, 'map.txt': MAP, 'guards.txt': GUARDS };
  await pick(page, files);
  await expect(page.getByText('2 levels')).toBeVisible();

  await page.goBack();
  const folder = info.outputPath('Term 1');
  mkdirSync(`${folder}/week`, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/week/${name}`, text);
  await page.getByLabel('Choose files').waitFor();
  await drop(page, folder);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Term 1');
  await expect(page.getByText('2 levels')).toBeVisible();
});

test('a picture or a README that came along is passed over, and any file can be left out', async ({
  page,
}) => {
  const level = [fileOf('map.txt', MAP), fileOf('guards.txt', GUARDS)];
  const picture = { ...fileOf('level.png', '\x89PNG\0'), mimeType: 'image/png' };
  const chooser = page.getByLabel('Choose files');
  await chooser.setInputFiles([picture]);
  await expect(page.getByRole('alert')).toContainText('level.png: this is a picture');
  await chooser.setInputFiles([...level, picture, fileOf('README.txt', 'Have fun')]);
  expect(await opened(page)).toEqual(SENTRY.files);

  await chooser.setInputFiles([...level, fileOf('todo.txt', 'Buy some milk')]);
  await page.getByRole('combobox', { name: 'todo.txt is' }).selectOption('to be left out');
  expect(await opened(page)).toEqual(SENTRY.files);
});

test('a broken level of a pack is mended in the editor', async ({ page }) => {
  await pick(page, { 'good.txt': LEVEL, 'bad.txt': '$ G\n###\n' });
  await page.getByRole('button', { name: 'Mend in the editor' }).click();
  await expect(page.getByLabel('level.txt', { exact: true })).toHaveValue('$ G\n###\n');
});

test('the user says what an unclear file is', async ({ page }) => {
  await pick(page, { 'room.txt': '####\n#  #\n####\n' });
  await expect(page.getByRole('status')).toContainText('It is not clear what room.txt is.');
  await page.getByRole('combobox', { name: 'room.txt is' }).selectOption('Prison Escape: map');
  await expect(page.getByRole('status')).toHaveText('Got room.txt. Now add the guards file.');
});

test('a dropped file or level folder opens, and any other folder is refused', async ({
  page,
}, info) => {
  const folder = info.outputPath('cell');
  mkdirSync(folder);
  await drop(page, folder);
  await expect(page.getByRole('alert')).toContainText('cell: no levels in this folder');

  writeFileSync(`${folder}/map.txt`, MAP);
  writeFileSync(`${folder}/guards.txt`, GUARDS);
  await drop(page, folder);
  expect(await opened(page)).toEqual(SENTRY.files);

  writeFileSync(`${folder}/snail.txt`, LEVEL);
  await page.getByLabel('Choose files').waitFor();
  await drop(page, `${folder}/snail.txt`);
  expect(await opened(page)).toEqual(SNAIL.files);
});
