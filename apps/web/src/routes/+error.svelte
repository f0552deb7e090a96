<script lang="ts">
  import { page } from '$app/state';
  import { at } from '$lib/addresses.ts';
  import Notice from '$lib/ui/Notice.svelte';

  /** The site has no server code, so any other error is a request that failed. */
  const isMissing = $derived(page.status === 404);
  const OFFLINE = 'Check the connection, then try again. Your progress is kept.';
</script>

<Notice title="This page did not load" text={isMissing ? (page.error?.message ?? '') : OFFLINE}>
  {#if !isMissing}
    <button class="button primary" onclick={() => location.reload()}>Try again</button>
  {/if}
  <a class="button" href={at('')} data-sveltekit-reload>Back to the games</a>
</Notice>
