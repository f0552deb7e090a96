// The menu and the lists behind it.

import { DIFFICULTIES, plural, printable, type Game } from '@tileturn/core';
import { dailyJob, gameById, GAMES, randomJob, type Puzzle } from '@tileturn/shell';
import { campaign, campaignLevelByKey, levelAfter } from '@tileturn/shell/campaigns';
import chalk from 'chalk';
import { titleOf } from '../../wording.ts';
import type { App, Screen } from '../app.ts';
import { banner } from '../banner.ts';
import { GameScreen } from './game.tsx';
import { HelpScreen } from './help.tsx';
import { ListScreen, type Item } from './list.tsx';
import { MakingScreen } from './making.tsx';

const GRADES = ['Gentle', 'Easy', 'Tricky', 'Hard', 'Fiendish'];

export function menu(app: App): Screen {
  const submenu = (label: string, note: string, items: Item[]): Item => ({
    label,
    note,
    choose: () => app.open(new ListScreen(app, { title: label, items: () => items })),
  });
  const daily = GAMES.map((game): Item => ({
    label: game.title,
    note: game.tagline,
    choose: () => app.open(new MakingScreen(app, dailyJob(game.id))),
  }));
  const random = GAMES.flatMap((game) =>
    DIFFICULTIES.map((difficulty): Item => ({
      label: `${game.title}: ${GRADES[difficulty - 1]}`,
      detail: chalk.dim(`difficulty ${difficulty}`),
      choose: () => app.open(new MakingScreen(app, randomJob(game.id, difficulty))),
    })),
  );
  return new ListScreen(app, {
    title: 'Tileturn',
    banner: banner(app.theme),
    leave: 'quit',
    items: () => [
      continueItem(app),
      ...GAMES.map((game) => campaignItem(app, game)),
      submenu('Daily level', 'The same for everyone, and harder as the week goes on.', daily),
      submenu('Random level', 'Made on the spot, and proved winnable.', random),
      {
        label: 'Help',
        note: 'Rules and keys.',
        choose: () => app.open(new HelpScreen(app, GAMES)),
      },
    ],
  });
}

/** The game in hand; after a win, the level that follows; failing both, the first not yet won. */
function continueItem(app: App): Item {
  const { store } = app;
  const [saved] = store.progress.games;
  const known = saved && campaignLevelByKey(saved);
  const levels = GAMES.flatMap(({ id }) => campaign(id));
  const next = (known && levelAfter(known)) ?? levels[firstNotWon(app, levels)]!;
  const inHand = saved && !saved.won;
  const level = inHand ? (known ?? saved) : next;
  return {
    label: `${saved ? 'Continue' : 'Start'}: ${printable(titleOf(level))}`,
    detail: chalk.dim(gameById(level.game).title),
    note: saved ? 'Carry on where you left off.' : 'Two puzzle games, one turn at a time.',
    // A saved level is loaded only when chosen, as it may be large.
    choose: () =>
      app.open(GameScreen.resume(app, inHand ? (known ?? store.latest()?.puzzle ?? next) : next)),
  };
}

function campaignItem(app: App, game: Game): Item {
  const levels = campaign(game.id);
  const { results } = app.store.progress;
  const stars = levels.reduce((sum, { key }) => sum + (results[key]?.stars ?? 0), 0);
  return {
    label: game.title,
    detail: `${stars}/${3 * levels.length} ${app.theme.star}`,
    note: game.tagline,
    choose: () =>
      app.open(
        new ListScreen(app, {
          title: game.title,
          first: firstNotWon(app, levels),
          items: () => levels.map((level) => levelItem(app, level)),
        }),
      ),
  };
}

function levelItem(app: App, level: Puzzle): Item {
  const best = app.store.progress.results[level.key];
  const coins = best && best.score > 0 ? `, ${plural(best.score, 'coin')}` : '';
  const record = best ? `best ${best.moves.length}${coins}` : '';
  const par = `par ${level.par?.perfect}`.padEnd(7);
  return {
    label: `${level.number! < 10 ? ' ' : ''}${titleOf(level)}`,
    detail: `${record}  ${chalk.dim(par)} ${app.theme.stars(best?.stars ?? 0)}`,
    note: level.lesson,
    choose: () => app.open(GameScreen.resume(app, level)),
  };
}

function firstNotWon({ store }: App, levels: readonly Puzzle[]): number {
  return Math.max(
    0,
    levels.findIndex(({ key }) => !store.progress.results[key]),
  );
}
