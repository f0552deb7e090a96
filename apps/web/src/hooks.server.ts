import type { Handle } from '@sveltejs/kit';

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
export const handle: Handle = ({ event, resolve }) =>
  resolve(event, { transformPageChunk: ({ html }) => html.replace('%art%', () => art) });
