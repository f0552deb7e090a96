import type { Handle } from '@sveltejs/kit';
import { campaign } from '@tileturn/shell/campaigns';
import { carrier, levelIn } from '$lib/play/carried-level.ts';

const sheets = import.meta.glob<string>('./lib/art/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const art = Object.values(sheets)
  .join('')
  .replace(/<!--.*?-->/gs, '')
  .replace(/\s+/g, ' ');

/** Runs as pages are prerendered. Art in the page shows at once, takes the theme and is no script. */
export const handle: Handle = ({ event, resolve }) => {
  const { game, number } = event.params;
  const level = game && number ? carrier(levelIn(campaign(game), Number(number))) : '';
  return resolve(event, {
    transformPageChunk: ({ html }) => html.replace('%carried%', () => art + level),
  });
};
