import { spawn } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { GAMES } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/built-in';
import sirv from 'sirv';
import { BUILD, host } from './support/host.ts';
import { addressOf, bestMoves, campaignLevel, SNAIL } from './support/levels.ts';
import { board, button, expect, pressMoves, test, visit } from './support/site.ts';

test('a play page loads at most 150 kB of gzipped script, its worker included', async ({
  page,
  context,
  site,
}) => {
  const scripts = new Set<string>();
  await context.route('**/*.js', (route) => {
    scripts.add(route.request().url().slice(site.length));
    return route.continue();
  });
  for (const { id } of GAMES) {
    scripts.clear();
    await visit(page, `play/${id}/1/`);
    await board(page).press('i');
    await expect(page.getByRole('status').filter({ hasText: /hint/i })).toBeVisible();
    await pressMoves(page, await bestMoves(campaignLevel(id, 1)));
    await page.getByRole('region', { name: 'Result' }).waitFor();

    const inline = await page.locator('script').allTextContents();
    const loaded = [...scripts].map((file) => readFileSync(join(BUILD, file)));
    const bytes = [...inline, ...loaded].reduce((sum, text) => sum + gzipSync(text).length, 0);
    console.log(`A ${id} page loads ${bytes} bytes of gzipped script.`);
    expect([...scripts].some((file) => file.includes('worker'))).toBe(true);
    expect(bytes).toBeLessThanOrEqual(150_000);
  }
});

/** Plays from each spelling of one level's address, and of the home page's. */
async function expectEverySpellingWorks(page: Page, site: string) {
  for (const spelling of ['play/prison/1', 'play/prison/1/index.html', 'play//prison/1/']) {
    await visit(page, `${site}${spelling}?from=chat`);
    await expect(page).toHaveURL(`${site}play/prison/1/?from=chat`);
    await expect(board(page)).toHaveAttribute('data-status', 'playing');
  }
  await pressMoves(page, await bestMoves(campaignLevel('prison', 1)));
  await button(page, 'next level').click();
  await expect(page).toHaveURL(`${site}play/prison/2/`);
  await visit(page, `${site}index.html`);
  await expect(page).toHaveURL(site);
}

for (const path of ['/', '/games/tileturn/']) {
  test(`every spelling of an address works on a host that never redirects, at ${path}`, async ({
    page,
  }) => {
    const { url, close } = await host({ path });
    await expectEverySpellingWorks(page, url);
    await visit(page, url.slice(0, -1));
    await expect(page).toHaveURL(url);
    close();
  });
}

test('the local server stays on localhost, whatever HOST says', async ({ request }) => {
  const env = { ...process.env, HOST: '0.0.0.0' };
  const server = spawn(process.execPath, [join(BUILD, '../serve.js'), '--port=0'], { env });
  let said = '';
  server.stdout.on('data', (text) => (said += text));
  try {
    await expect.poll(() => said).toContain('Add `--host` to expose');
    await expect(await request.get(`${said.match(/http:\S+/)![0]}/play/mario/1/`)).toBeOK();
  } finally {
    server.kill();
  }
});

test('opened from a disk, a page says that it needs a server', async ({ browser }) => {
  // A page of its own, since the browser reports the scripts that it refuses as errors.
  const page = await browser.newPage();
  for (const file of ['index.html', 'play/mario/1/index.html']) {
    await page.goto(pathToFileURL(join(BUILD, file)).href);
    expect(await page.locator('body').innerText()).toMatch(/^Tileturn needs a web server/);
  }
  await page.close();
});

test('the site carries the licences of its libraries and its font', async ({ page }) => {
  await visit(page, '');
  await page.getByRole('link', { name: 'Licences' }).click();
  for (const text of ['## svelte', '## @sveltejs/kit', '## valibot', 'SIL OPEN FONT LICENSE'])
    await expect(page.locator('body')).toContainText(text);
});

/** A copy of the build, and the way to turn it into a later release. */
function releasable(folder: string) {
  cpSync(BUILD, folder, { recursive: true });
  const { version } = JSON.parse(readFileSync(join(folder, 'app/version.json'), 'utf8'));
  const edit = (file: string, from: string, to: string) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  return () => {
    edit('service-worker.js', version, 'next');
    edit('app/version.json', version, 'next');
    edit('progress/index.html', '<html', '<html data-release="next"');
  };
}

async function expectNextReleaseThenBack(page: Page, home: string) {
  await page.getByRole('link', { name: 'Progress' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
  await page.locator('body[data-ready]').waitFor();
  await page.goBack();
  await expect(page).toHaveURL(home);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Nothing moves');
}

test('without a service worker, a tab that comes back follows a new release', async ({
  page,
}, info) => {
  const folder = info.outputPath('site');
  const release = releasable(folder);
  const { url, close } = await host({ folder });
  await visit(page, url);
  release();
  const asked = page.waitForEvent('requestfinished', (sent) => sent.url().endsWith('version.json'));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await asked;
  await expectNextReleaseThenBack(page, url);
  close();
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const kept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test('after one visit, every level works with the host gone', async ({ page }) => {
    const { url, close } = await host({ path: '/games/' });
    await visit(page, url);
    await kept(page);
    close();

    const pages = GAMES.flatMap(({ id }) =>
      campaign(id).map(({ number }) => `${url}play/${id}/${number}/`),
    );
    const statuses = await page.evaluate(
      (addresses) => Promise.all(addresses.map(async (address) => (await fetch(address)).status)),
      pages,
    );
    expect(new Set(statuses)).toEqual(new Set([200]));

    await expectEverySpellingWorks(page, url);
    await visit(page, `${url}play/prison/2/`);
    await expect(board(page)).toHaveAttribute('data-status', 'playing');
    await board(page).press('i');
    await expect(page.getByRole('status')).toContainText('Hint:');
    await visit(page, `${url}play/prison/random/?difficulty=1&seed=away`);
    await expect(board(page)).toHaveAttribute('data-status', 'playing');
  });

  test('a new release comes at the next change of page, and Back takes one press', async ({
    page,
  }, info) => {
    const folder = info.outputPath('site');
    const release = releasable(folder);
    const { url, close } = await host({ folder });
    await visit(page, url);
    await kept(page);

    release();
    await page.evaluate(async () => {
      const { serviceWorker } = navigator;
      const replaced = new Promise((done) =>
        serviceWorker.addEventListener('controllerchange', done),
      );
      await (await serviceWorker.ready).update();
      await replaced;
    });
    close();
    await expectNextReleaseThenBack(page, url);
  });

  test('on a host that redirects /a/ to /a, pages open at every visit', async ({ page }) => {
    const { url, close, serveInstead } = await host();
    const serve = sirv(BUILD, { dev: true });
    serveInstead((request, response) => {
      const path = /^(\/.+)\/$/.exec(request.url!)?.[1];
      if (path) response.writeHead(308, { location: path }).end();
      else serve(request, response);
    });
    await visit(page, `${url}play/prison/1/`);
    await kept(page);
    await visit(page, url + (await addressOf(SNAIL)));
    await expect(board(page)).toHaveAttribute('data-status', 'playing');
    close();
  });

  test('cleared caches fill again, and offline an unknown address has our page', async ({
    page,
  }) => {
    const { url, close } = await host({ path: '/games/' });
    await visit(page, `${url}play/prison/1/`);
    await pressMoves(page, await bestMoves(campaignLevel('prison', 1)));
    await kept(page);
    const countKept = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).length : 0;
      });
    const whole = await countKept();
    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
    await visit(page, url);
    await expect.poll(countKept).toBe(whole);
    close();

    await page.goto(`${url}no/such/page`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('This page did not load');
    await page.getByRole('link', { name: 'Back to the games' }).click();
    await page.locator('body[data-ready]').waitFor();
    await expect(page).toHaveURL(url);
  });

  const OTHER_APPS: Record<string, RequestListener> = {
    'answers every address': (_, response) => response.end('Another app'),
    'has one page': ({ url }, response) =>
      url === '/' ? response.end('Another app') : response.writeHead(404).end(),
  };
  test('the site gives way to another app, and keeps progress', async ({ page }) => {
    const { url, close, serveInstead } = await host();
    await visit(page, `${url}play/prison/1/`);
    await pressMoves(page, await bestMoves(campaignLevel('prison', 1)));
    await expect(board(page)).toHaveAttribute('data-status', 'won');

    for (const [habit, app] of Object.entries(OTHER_APPS)) {
      await test.step(`which ${habit}`, async () => {
        await kept(page);
        serveInstead((_, response) => response.writeHead(503).end());
        await visit(page, url);

        serveInstead(app);
        // On a busy machine the host may answer too late for the first visit.
        await expect(async () => {
          await page.goto(url);
          expect(await page.locator('body').innerText()).toBe('Another app');
        }).toPass({ timeout: 30_000 });
        expect(await page.evaluate(() => caches.keys())).toEqual([]);
        expect(
          await page.evaluate(() => navigator.serviceWorker.getRegistration()),
        ).toBeUndefined();

        serveInstead();
        await visit(page, url);
        await expect(page.getByRole('link', { name: 'Continue level 2' })).toBeVisible();
      });
    }
    close();
  });
});
