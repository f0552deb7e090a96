import type { Page } from '@sveltejs/kit';
import { gameById, GAMES, type Puzzle } from '@tileturn/shell';
import type { Pack } from '@tileturn/shell/packs';

/** What a chat app or a search engine shows for a page's address. */
type Preview = readonly [title: string, description: string];

const SITE: Preview = [
  'Two turn-based tile puzzles',
  'Each level has a proved par and hints. Play the campaigns and the daily level, or make your own.',
];

const PAGES: Readonly<Record<string, Preview>> = {
  '/open': [
    'A shared puzzle',
    'A level or a pack that someone has shared. It plays in the browser.',
  ],
  '/packs': ['Packs', 'The campaigns, the expert packs and the packs that you have added.'],
  '/builder': ['Build a pack', 'Put levels in order, then share them or export them as a game.'],
  '/edit': ['Editor', 'Draw a level, and see at each stroke whether it can be won.'],
  '/progress': ['Your progress', 'Your unfinished games, your results and your backup.'],
};

const GAME_PAGES: Readonly<Record<string, string>> = {
  '/play/[game]/daily': 'The daily level',
  '/play/[game]/calendar': 'Daily levels',
  '/play/[game]/random': 'A random level',
  '/edit/[game]': 'The level editor',
};

export function previewOf({ route, params, data }: Page): Preview {
  const { pack, puzzle } = data as { pack?: Pack; puzzle?: Puzzle };
  const id = route.id ?? '';
  if (pack && puzzle) {
    const { tagline } = gameById(puzzle.game);
    return [puzzle.title, `Level ${puzzle.number} of ${pack.title}. ${tagline}`];
  }
  if (pack) {
    const { tagline } = gameById(pack.levels[0]!.game);
    return [pack.title, `${pack.levels.length} levels. ${tagline}`];
  }
  const game = GAMES.find((each) => each.id === params.game);
  if (game && id in GAME_PAGES) return [`${GAME_PAGES[id]} of ${game.title}`, game.tagline];
  return PAGES[id] ?? SITE;
}
