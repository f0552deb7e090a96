<script lang="ts">
  import { InputError } from '@tileturn/core';
  import { recogniseDaily } from '@tileturn/shell/daily';
  import { openAnyLink, type HandIn, type Shared } from '@tileturn/shell/links';
  import { browser } from '$app/environment';
  import { afterNavigate, goto } from '$app/navigation';
  import { page } from '$app/state';
  import { at, gameAddress, isEmbedded, query, SAVED_ELSEWHERE } from '$lib/addresses.ts';
  import { awaited } from '$lib/awaited.svelte.ts';
  import { run } from '$lib/jobs.ts';
  import { openPack } from '$lib/packs/open-pack.ts';
  import { store } from '$lib/progress.ts';
  import SavedPlay from '$lib/saved/SavedPlay.svelte';
  import { isFramed } from '$lib/share/frame.ts';
  import Notice from '$lib/ui/Notice.svelte';

  const hash = $derived(page.url.hash);
  const key = $derived(query('saved'));

  let isFirstPage = true;
  afterNavigate(({ type }) => (isFirstPage = type === 'enter'));

  const shared = awaited(async (signal): Promise<Shared | { handIn: HandIn } | undefined> => {
    if (isEmbedded) return undefined;
    if (key && !hash) {
      const puzzle = store.puzzle(key);
      if (puzzle) return { puzzle, moves: '' };
      throw new InputError(SAVED_ELSEWHERE);
    }
    const opened = hash ? await openAnyLink(hash) : undefined;
    if (!opened || 'handIn' in opened) return opened;
    if ('puzzle' in opened)
      return { ...opened, puzzle: await recogniseDaily(store, opened.puzzle, run, signal) };
    if (signal.aborted) return undefined;
    // A frame may have no storage to hold a library, so its pack stays in its address.
    if (isFramed && isFirstPage) location.replace(`?embed${hash}`);
    else await openPack(opened.pack, { replaceState: true });
  });
</script>

<svelte:head>
  <title>Open · Tileturn</title>
</svelte:head>

{#snippet notLoaded()}
  <Notice title="This page did not load" text="Check the connection, then try again.">
    <button class="button" onclick={() => location.reload()}>Try again</button>
  </Notice>
{/snippet}

<!-- A level that comes by a link does not wait for the code of the other cases. -->
{#if isEmbedded}
  {#await import('$lib/standalone/EmbedPage.svelte') then { default: EmbedPage }}
    <EmbedPage link={hash} />
  {:catch}
    {@render notLoaded()}
  {/await}
{:else if shared.value && 'handIn' in shared.value}
  {const { handIn } = $derived(shared.value)}
  {#await import('$lib/hand-in/HandInPage.svelte') then { default: HandInPage }}
    <HandInPage {handIn} />
  {:catch}
    {@render notLoaded()}
  {/await}
{:else if shared.value}
  {const { puzzle, moves } = $derived(shared.value)}
  <SavedPlay
    {puzzle}
    theirs={moves}
    onback={() => goto(key ? at('progress/') : gameAddress(puzzle.game))}
  />
{:else if shared.fault}
  <Notice title="This link did not open" text={shared.fault}>
    <a class="button" href={at('')}>Back to the games</a>
  </Notice>
{:else if browser && !hash && !key}
  {#await import('$lib/open/OpenPage.svelte') then { default: OpenPage }}
    <OpenPage />
  {:catch}
    {@render notLoaded()}
  {/await}
{/if}
