// What the play screen can start without. It fetches these once the board takes moves.

export { default as HelpDialog } from '$lib/guide/HelpDialog.svelte';
export { default as ShareDialog } from '$lib/share/ShareDialog.svelte';
export { default as Announcer } from './Announcer.svelte';
export { default as HintMark } from './HintMark.svelte';
export { default as Victory } from './Victory.svelte';
