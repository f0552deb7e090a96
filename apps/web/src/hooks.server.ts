import type { Handle } from '@sveltejs/kit';
import { ART_SHEET } from '$lib/art-sheet.ts';

/** Runs as pages are prerendered. Art in the page shows at once, takes the theme and is no script. */
export const handle: Handle = ({ event, resolve }) =>
  resolve(event, { transformPageChunk: ({ html }) => html.replace('%art%', () => ART_SHEET) });
