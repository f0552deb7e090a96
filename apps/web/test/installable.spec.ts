import { launchOptions } from './support/browser.ts';
import { expect, test, visit } from './support/site.ts';

// The headless shell never finds a fault, so this takes the whole browser.
test.use({ launchOptions: launchOptions(), serviceWorkers: 'allow' });

test('the site is installable, also from a page that a link led to', async ({ page, context }) => {
  await visit(page, '');
  await page.getByRole('link', { name: 'All levels' }).first().click();
  await page.getByRole('heading', { name: 'Levels' }).waitFor();
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});
