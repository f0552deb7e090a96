// Takes the built site through its main uses in Firefox and in WebKit.

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { host } from '../support/host.ts';
import { addressOf, bestMoves, campaignLevel, KEY_OF_MOVE, SNAIL } from '../support/levels.ts';
import { eventually, firefox, webkit, type Driver } from './drivers.ts';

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

    it('gives a hint', async () => {
      await visit('play/mario/3/index.html');
      await hint();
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

    it('works with the host gone', async () => {
      await until('!!navigator.serviceWorker.controller');
      site.close();
      await visit('play/prison/2');
      await win(await bestMoves(campaignLevel('prison', 2)));
      await visit('play/prison/random/?difficulty=1&seed=away');
      await hint();
    });
  });
}
