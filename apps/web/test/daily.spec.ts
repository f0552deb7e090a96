import type { Page } from '@playwright/test';
import { dailyJob, randomJob } from '@tileturn/shell/daily';
import { runJob } from '@tileturn/shell/jobs';
import { addressOf, bestMoves } from './support/levels.ts';
import {
  accessibilityFaults,
  board,
  button,
  expect,
  link,
  pressMoves,
  test,
  visit,
  win,
} from './support/site.ts';

test.use({ timezoneId: 'UTC' });

const [MONDAY, TUESDAY] = ['2027-03-01', '2027-03-02'];

const setClock = (page: Page, date: string, time = '12:00') =>
  page.clock.setSystemTime(`${date}T${time}Z`);
const movesOf = async (date: string) => bestMoves(await runJob(dailyJob('mario', date)));
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const marioCard = (page: Page) => page.getByRole('region', { name: 'Sudo Mario Bros' });

test('wins on their own days make a streak, a result to paste and a mark at home', async ({
  page,
}) => {
  for (const date of [MONDAY, TUESDAY]) {
    await setClock(page, date);
    await visit(page, '');
    await marioCard(page).getByRole('link', { name: 'Daily', exact: true }).click();
    await win(page, await movesOf(date));
  }
  const { length } = await movesOf(TUESDAY);
  await button(page, 'Share result').click();
  await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue(
    `Tileturn · Sudo Mario Bros · ${TUESDAY}\n★★★ ${length} moves, par ${length} · streak 2`,
  );

  await visit(page, '');
  await marioCard(page).getByRole('link', { name: 'Daily done' }).click();
  await expect(page.getByText('Streak: 2 days. Longest: 2 days.')).toBeVisible();
  await expect(page.getByRole('table').getByRole('link')).toHaveCount(2);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('an earlier day is played from the calendar, and makes no streak', async ({ page }) => {
  await setClock(page, TUESDAY);
  await visit(page, 'play/mario/calendar/');
  await button(page, 'Earlier month').click();
  await link(page, '2027-02-22: not played').click();
  await win(page, await movesOf('2027-02-22'));
  await button(page, 'calendar').click();
  await expect(
    page.getByRole('link', { name: /^2027-02-22: 3 of 3 stars.*won later/ }),
  ).toBeVisible();
  await expect(page.getByText('Streak: 0 days.')).toBeVisible();
  const report = page.getByRole('textbox', { name: 'Result' });
  await page.getByLabel('Share result of').selectOption('2027-02-22');
  await expect(report).toHaveValue(/2027-02-22\n★★★ .* played late/);
  await visit(page, 'play/mario/daily/?date=2027-02-22');
  await button(page, 'Share this day’s result').click();
  await expect(report).toHaveValue(/2027-02-22\n★★★ .* played late/);

  for (const [date, cause] of Object.entries({ '2027-03-03': 'not out yet', soon: 'not a date' })) {
    await visit(page, `play/mario/daily/?date=${date}`);
    await expect(page.getByRole('status')).toContainText(cause);
  }
});

test('a daily in progress survives midnight', async ({ page }) => {
  await setClock(page, MONDAY, '23:58');
  await visit(page, 'play/mario/daily/');
  await pressMoves(page, (await movesOf(MONDAY)).slice(0, 2));
  await setClock(page, TUESDAY, '00:01');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const offer = link(page, 'Play today’s new level');
  await expect(offer).toHaveAttribute('href', new RegExp(TUESDAY));
  await button(page, 'Not now').click();
  await expect(offer).toBeHidden();
  await page.reload();
  await expect(offer).toBeVisible();
  await expect(heading(page)).toContainText(MONDAY);
  await expect(board(page)).toHaveAttribute('data-moves', '2');

  await visit(page, 'play/mario/daily/');
  await link(page, 'Finish yesterday’s').click();
  await expect(board(page)).toHaveAttribute('data-moves', '2');
  await visit(page, 'play/mario/daily/');
  await link(page, 'Play today’s level').click();
  await expect(heading(page)).toContainText(TUESDAY);
});

test('random play counts its wins, skips, and keeps the difficulty chosen in play', async ({
  page,
}) => {
  await visit(page, 'play/mario/random/?difficulty=1&seed=abc');
  await win(page, await bestMoves(await runJob(randomJob('mario', 1, 'abc'))));
  await expect(page.getByText('1 random level won, 1 at difficulty 1.')).toBeVisible();
  await button(page, 'another').click();
  await expect(heading(page)).toHaveText(/^Seed \w{6}, difficulty 1$/);

  const skipped = await heading(page).innerText();
  await button(page, 'Skip, or change difficulty').click();
  await button(page, 'Skip this level').click();
  await expect(heading(page)).toHaveText(new RegExp(`^(?!${skipped}).*difficulty 1$`));

  const address = page.url();
  const choices = page.getByRole('group', { name: 'Difficulty' });
  await button(page, 'Skip, or change difficulty').click();
  await choices.getByRole('button', { name: '1' }).click();
  await expect(choices).toBeHidden();
  expect(page.url()).toBe(address);

  await button(page, 'Skip, or change difficulty').click();
  await choices.getByRole('button', { name: '2' }).click();
  await expect(heading(page)).toContainText('difficulty 2');
  await visit(page, '');
  await marioCard(page).getByRole('link', { name: 'Random' }).click();
  await expect(heading(page)).toContainText('difficulty 2');
});

test("today's level, won from a friend's link, counts for the streak", async ({ page }) => {
  await setClock(page, MONDAY);
  await visit(page, await addressOf(await runJob(dailyJob('mario', MONDAY))));
  await win(page, await movesOf(MONDAY));
  await visit(page, 'play/mario/calendar/');
  await expect(page.getByText('Streak: 1 day.')).toBeVisible();
});

test('a page that a bad connection kept from loading says so, and can be tried again', async ({
  page,
}) => {
  await visit(page, '');
  await page.route('**/*.js', (route) => route.abort());
  await marioCard(page).getByRole('link', { name: 'Daily', exact: true }).click();
  await expect(page.getByRole('status')).toContainText('Check the connection');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(board(page)).toBeVisible();
});

test('Display, opened while a daily is being made, stays in view when the level comes', async ({
  page,
}) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.context().route('**/workers/**', (route) => held.then(() => route.continue()));
  await visit(page, 'play/mario/daily/');
  await page.getByRole('heading', { name: 'Making a level' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Display').click();
  release();
  await board(page).waitFor();
  await button(page, 'Close').click();
  await pressMoves(page, 'a');
  await expect(board(page)).toHaveAttribute('data-moves', '1');
});
