export { entries } from '$lib/entries.ts';
