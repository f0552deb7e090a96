import { fileURLToPath } from 'node:url';
import { makePuzzle } from '@tileturn/shell';
import { TOY_LEVEL, toyGame } from '@tileturn/shell/testing';
import { createServer, type Plugin } from 'vite';
import { addressOf } from './support/levels.ts';
import { board, expect, link, test, visit } from './support/site.ts';

/** The line that a third game adds to the catalogue. It gets no art and no poster. */
const withToyGame: Plugin = {
  name: 'toy-game',
  transform: {
    filter: { id: /shell\/src\/catalogue\.ts$/ },
    handler: (code) =>
      `${code}\nimport { toyGame } from '../test/toy-game.ts'; GAMES.push(toyGame);`,
  },
};

test('a third game is listed, drawn, hinted and won with no change to the site', async ({
  page,
}, info) => {
  const server = await createServer({
    root: fileURLToPath(new URL('..', import.meta.url)),
    cacheDir: info.outputPath('vite'),
    logLevel: 'warn',
    plugins: [withToyGame],
    // Finding a dependency late would reload the page.
    optimizeDeps: { noDiscovery: true, include: ['@tileturn/shell > json5'] },
    server: { host: '127.0.0.1', port: 0, watch: null, fs: { strict: false } },
  });
  try {
    const [site] = (await server.listen()).resolvedUrls!.local;
    await visit(page, site + (await addressOf(makePuzzle(toyGame, [TOY_LEVEL], 'Lane'))));
    await expect(board(page).locator('.figure')).toBeVisible();
    await board(page).press('i');
    await expect(page.getByRole('status').filter({ hasText: 'Hint' })).toBeVisible();
    await board(page).press('?');
    await expect(page.getByRole('dialog')).toContainText(toyGame.howToPlay[0]!);
    await page.keyboard.press('Escape');
    for (let step = 0; step < 3; step++) await board(page).press('ArrowRight');
    await expect(board(page)).toHaveAttribute('data-status', 'won');

    await visit(page, site!);
    await expect(page.getByRole('region', { name: toyGame.title })).toBeVisible();
    await link(page, 'Progress').click();
    await expect(page.getByRole('region', { name: 'Other wins' })).toContainText('Lane');
  } finally {
    await server.close();
  }
});
