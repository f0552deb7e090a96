<script lang="ts">
  import { readLink, type Shared } from '@tileturn/shell/link';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { at, linkTo } from '$lib/addresses.ts';
  import FileOpener from '$lib/open/FileOpener.svelte';
  import SavedPlay from '$lib/play/SavedPlay.svelte';
  import Notice from '$lib/ui/Notice.svelte';

  let shared = $state.raw<Shared>();
  let fault = $state('');
  /** Until the address has been read, the page may be about to show a level. */
  let linked = $state(true);

  $effect(() => {
    const { hash } = page.url;
    let wanted = true;
    shared = undefined;
    fault = '';
    linked = hash !== '';
    if (!hash) return;
    readLink(hash).then(
      (read) => wanted && (shared = read),
      (error: Error) => wanted && (fault = error.message),
    );
    return () => (wanted = false);
  });
</script>

<svelte:head><title>{shared?.puzzle.title ?? 'Open a level'} · Tileturn</title></svelte:head>

{#if shared}
  <SavedPlay puzzle={shared.puzzle} theirs={shared.moves} />
{:else if fault}
  <Notice title="This link did not open" text={fault}>
    <a class="button" href={at('')}>Back to the games</a>
  </Notice>
{:else if !linked}
  <div class="page">
    <div>
      <h1>Open a level</h1>
      <p class="muted">Play your own level files. They never leave this device.</p>
    </div>
    <!-- As a link, an opened level survives a reload. -->
    <FileOpener onopen={async (puzzle) => goto(await linkTo(puzzle))} />
  </div>
{/if}

<style>
  .page {
    gap: 20px;
    max-width: 820px;
  }
</style>
