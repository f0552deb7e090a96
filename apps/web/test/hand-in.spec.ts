import { readRuns } from '@tileturn/shell/marks';
import { packAddressOf, packOf, SENTRY, SNAIL } from './support/levels.ts';
import {
  accessibilityFaults,
  button,
  downloadedBy,
  expect,
  fileOf,
  test,
  visit,
  win,
} from './support/site.ts';

test('results are handed in as a file or a link, and the link shows its marks', async ({
  page,
}) => {
  await visit(page, await packAddressOf(packOf('Week 1', SNAIL, SENTRY)));
  await page
    .getByRole('link', { name: /Test level/ })
    .first()
    .click();
  await win(page, 'rarrr');
  await page.goBack();
  await button(page, 'Hand in my results').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(await accessibilityFaults(page)).toEqual([]);
  const text = await downloadedBy(page, 'Download');
  expect(text).toContain(link);
  expect(await readRuns({ name: '', text })).toEqual({
    runs: new Map([[SNAIL.key, new Set(['rarrr'])]]),
    problems: [],
  });

  await visit(page, 'open/');
  await page.getByLabel('Choose files').setInputFiles(fileOf('ann.txt', text));
  await expect(page.getByRole('row')).toHaveText([/Level/, /1\. Test level\s*5/, /No win/]);
  await expect(page.getByRole('status')).toContainText('3 stars');
});

test('a backup that is chosen on the Open page is offered for import', async ({ page }) => {
  const result = { type: 'result', key: SNAIL.key, stars: 3, score: 0, moves: 'rarrr' };
  const backup = JSON.stringify({ format: 'tileturn-progress', version: 2, records: [result] });
  await visit(page, 'open/');
  await page.getByLabel('Choose files').setInputFiles(fileOf('mine.json', backup));
  await button(page, 'Import').click();
  await expect(page.getByRole('region', { name: 'Backup' })).toContainText('1 result');
});
