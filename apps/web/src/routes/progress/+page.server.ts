export { load } from '$lib/server/campaign-keys.ts';
