import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { GAMES } from '@tileturn/shell';
import { campaign, campaignLevel } from '@tileturn/shell/campaigns';
import { BUILD, host } from './support/host.ts';
import { bestMoves } from './support/levels.ts';
import { board, button, expect, pressMoves, test, visit } from './support/site.ts';

test('a play page is playable on at most 60 kB of gzipped script', async ({
  page,
  context,
  site,
}) => {
  // All other script never arrives, so the win below shows that play does not wait for it.
  const html = readFileSync(join(BUILD, 'play/mario/1/index.html'), 'utf8');
  const scripts = new Set<string>();
  await context.route('**/*.js', (route) => {
    const file = route.request().url().slice(site.length);
    if (!html.includes(file) && !file.includes('/nodes/')) return;
    scripts.add(file);
    return route.continue();
  });
  await visit(page, 'play/mario/1/');
  await pressMoves(page, await bestMoves(campaignLevel('mario', 1)));
  await expect(board(page)).toHaveAttribute('data-status', 'won');

  const inline = await page.locator('script:not([type])').allTextContents();
  const loaded = [...scripts].map((file) => readFileSync(join(BUILD, file)));
  const bytes = [...inline, ...loaded].reduce((sum, script) => sum + gzipSync(script).length, 0);
  console.log(`A play page loads ${bytes} bytes of gzipped script.`);
  expect(loaded.length).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(60_000);
});

test('the same build works at the root of a host, also without the last slash', async ({
  page,
}) => {
  const { url, close } = await host();
  await visit(page, `${url}play/prison/1`);
  await pressMoves(page, await bestMoves(campaignLevel('prison', 1)));
  await expect(board(page)).toHaveAttribute('data-status', 'won');
  await button(page, 'next level').click();
  await expect(page).toHaveURL(`${url}play/prison/2/`);
  close();
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const kept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test('after one visit the site is installable, and every level works with the host gone', async ({
    page,
    context,
  }) => {
    const { url, close } = await host({ path: '/games/' });
    await visit(page, url);
    await kept(page);
    await page.getByRole('link', { name: 'All levels' }).first().click();
    await page.getByRole('heading', { name: 'Levels' }).waitFor();
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    close();

    const pages = GAMES.flatMap(({ id }) =>
      campaign(id).map(({ number }) => `${url}play/${id}/${number}/`),
    );
    const statuses = await page.evaluate(
      (addresses) => Promise.all(addresses.map(async (address) => (await fetch(address)).status)),
      pages,
    );
    expect(new Set(statuses)).toEqual(new Set([200]));

    await visit(page, `${url}play/prison/1`);
    await pressMoves(page, await bestMoves(campaignLevel('prison', 1)));
    await button(page, 'next level').click();
    await expect(board(page)).toHaveAttribute('data-status', 'playing');
    await board(page).press('i');
    await expect(page.getByRole('status')).toContainText('Hint:');
    await visit(page, `${url}play/prison/random/?difficulty=1&seed=away`);
    await expect(board(page)).toHaveAttribute('data-status', 'playing');
  });

  test('a new release replaces the kept one at the next change of page', async ({ page }, info) => {
    const folder = info.outputPath('site');
    cpSync(BUILD, folder, { recursive: true });
    const { url, close } = await host({ folder });
    await visit(page, url);
    await kept(page);

    const edit = (file: string, from: string, to: string) =>
      writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
    const { version } = JSON.parse(readFileSync(join(folder, 'app/version.json'), 'utf8'));
    edit('service-worker.js', version, 'next');
    edit('progress/index.html', '<html', '<html data-release="next"');
    await page.evaluate(async () => {
      const { serviceWorker } = navigator;
      const replaced = new Promise((done) =>
        serviceWorker.addEventListener('controllerchange', done),
      );
      await (await serviceWorker.ready).update();
      await replaced;
    });
    close();

    await page.getByRole('link', { name: 'Progress' }).click();
    await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
  });
});
