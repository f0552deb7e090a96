// Takes the built site through its main uses in Firefox and in WebKit.

import assert from 'node:assert/strict';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { host } from '../support/host.ts';
import {
  addressOf,
  bestMoves,
  campaignLevel,
  KEY_OF_MOVE,
  packOf,
  SNAIL,
} from '../support/levels.ts';
import { blogWith, exportTo, sandboxed, TEA } from '../support/publishing.ts';
import { eventually, firefox, webkit, type Driver } from './drivers.ts';

const games = mkdtempSync(join(tmpdir(), 'tileturn-games-'));
after(() => rmSync(games, { recursive: true }));
const onDisk = pathToFileURL(exportTo(games, 'tea.html', TEA)).href;
// A driver that looks into a frame may give it the focus, so this game posts its own text.
appendFileSync(
  exportTo(games, 'snail.html', packOf('Snail', SNAIL)),
  `<script>setInterval(() => parent.postMessage(document.body.innerText, '*'), 100)</script>`,
);

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  describe(name, () => {
    let browser: Driver;
    let site: Awaited<ReturnType<typeof host>>;

    before(async () => {
      site = await host({ path: '/games/' });
      browser = await launch();
    });
    after(async () => {
      site.close();
      await browser?.close();
    });

    const until = (expression: string) =>
      eventually(async () => {
        const value = await browser.evaluate(expression);
        assert.ok(value, `This never held: ${expression}`);
        return value;
      });
    const appears = (selector: string) => until(`!!document.querySelector(\`${selector}\`)`);
    const says = (pattern: RegExp) => until(`${pattern}.test(document.body.textContent)`);

    async function visit(address: string) {
      await browser.goto('about:blank');
      await browser.goto(new URL(address, site.url).href);
      await appears('body[data-ready]');
    }

    async function win(moves: string) {
      await appears('[data-status=playing]');
      for (const move of moves) await browser.press(KEY_OF_MOVE[move]!);
      await appears('[data-status=won]');
    }

    async function hint() {
      await appears('[data-status=playing]');
      await browser.press('i');
      await says(/Hint:/);
    }

    it('plays both games, and keeps the wins', async () => {
      for (const game of ['mario', 'prison']) {
        await visit(`play/${game}/1/`);
        await win(await bestMoves(campaignLevel(game, 1)));
        await visit(`play/${game}/`);
        await appears('[aria-label="3 of 3 stars"]');
      }
    });

    it('gives a hint in both games', async () => {
      for (const address of ['play/mario/3/index.html', 'play/prison/3/']) {
        await visit(address);
        await hint();
      }
    });

    it('edits a level', async () => {
      await visit((await addressOf(SNAIL)).replace('open/', 'edit/mario/'));
      await appears('[data-verdict=solved]');
      await browser.click('textarea');
      await browser.press('!');
      await appears('[data-verdict=invalid]');
    });

    it('shares a level by a link that opens', async () => {
      await visit(await addressOf(SNAIL));
      await appears('[data-status=playing]');
      await browser.press('x');
      const link = await until(`document.querySelector('dialog [aria-label=Link]')?.value`);
      await until(`document.querySelector('dialog').offsetHeight < 0.8 * innerHeight`);
      await visit(link as string);
      await win('rarrr');
    });

    it('plays an exported game from a disk, and keeps its wins', async () => {
      await visit(onDisk);
      await browser.click('.button.primary');
      await hint();
      await win('rarrr');
      await visit(onDisk);
      await appears('[aria-label="2 of 3 stars"]');
    });

    it('plays an exported game in a sandboxed frame, once it is tabbed into', async (test) => {
      const portal = await host({ folder: games });
      test.after(portal.close);
      writeFileSync(join(games, 'blog.html'), blogWith(sandboxed('snail.html')));
      const frameSays = (pattern: RegExp) => until(`${pattern}.test(posted.at(-1))`);
      await browser.goto(`${portal.url}blog.html`);
      await frameSays(/Progress cannot be saved/);
      for (const key of 'sad') await browser.press(key);
      await until(`document.querySelector('input').value === 'sad' && scrollY === 0`);

      await browser.press('Tab');
      await until(`document.activeElement.tagName === 'IFRAME'`);
      await browser.press('i');
      await frameSays(/Hint:/);
      for (const move of 'rarrr') await browser.press(KEY_OF_MOVE[move]!);
      await until(`posted.some(({ type, moves }) => type === 'tileturn:won' && moves === 'rarrr')`);
    });

    it('works with the host gone', async () => {
      await visit('');
      await until('!!navigator.serviceWorker.controller');
      site.close();
      await visit('play/prison/2');
      await win(await bestMoves(campaignLevel('prison', 2)));
      await visit('play/prison/random/?difficulty=1&seed=away');
      await hint();
    });
  });
}
