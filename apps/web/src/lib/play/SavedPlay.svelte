<!-- @component Plays a level from where it was left, and saves as it goes. -->
<script lang="ts">
  import type { Play, Puzzle } from '@tileturn/shell';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { gameAddress } from '$lib/addresses.ts';
  import { run } from '$lib/jobs.ts';
  import { store } from '$lib/progress.ts';
  import PlayScreen from './PlayScreen.svelte';

  interface Props {
    /** Left out while it is on its way. */
    puzzle: Puzzle | undefined;
    next?: { label: string; go: () => void };
    theirs?: string;
  }
  let { puzzle, next, theirs }: Props = $props();

  const onback = (): Promise<void> => goto(gameAddress(puzzle!.game));

  let play = $state.raw<Play>();

  $effect(() => {
    if (!puzzle) return;
    const opened = (play = untrack(() => store.open(puzzle, run)));
    return () => {
      opened.close();
      store.flush();
    };
  });
</script>

<svelte:head><title>{puzzle?.title ?? 'Play'} · Tileturn</title></svelte:head>

{#key play}
  {#if play}
    <PlayScreen {play} {onback} {next} {theirs} />
  {:else}
    <div class="play-screen">
      <noscript>Tileturn needs JavaScript to play.</noscript>
    </div>
  {/if}
{/key}
