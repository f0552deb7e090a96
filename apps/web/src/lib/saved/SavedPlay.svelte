<!-- @component Plays a level from where it was left, and saves as it goes. -->
<script lang="ts">
  import type { Puzzle } from '@tileturn/shell';
  import type { Play } from '@tileturn/shell/play';
  import { loadLevel } from '@tileturn/shell/progress';
  import { untrack, type ComponentProps } from 'svelte';
  import { awaited } from '$lib/awaited.svelte.ts';
  import { run } from '$lib/jobs.ts';
  import PlayScreen from '$lib/play/PlayScreen.svelte';
  import { saved, store } from '$lib/progress.ts';

  interface Props extends Omit<ComponentProps<typeof PlayScreen>, 'play' | 'best'> {
    puzzle: Puzzle;
    /** The page's title. */
    title?: string;
  }
  let { puzzle, title = `${puzzle.title} · Tileturn`, ...screen }: Props = $props();

  let play = $state.raw<Play>();
  /** A caller may hand over the same level again; only another level starts another game. */
  const level = $derived(puzzle);
  const loaded = awaited(async () => {
    const wanted = level;
    await loadLevel(store, wanted.key);
    return wanted;
  });

  $effect(() => {
    const wanted = loaded.value;
    if (!wanted) return;
    const opened = (play = untrack(() => store.open(wanted, run)));
    return () => {
      play = undefined;
      opened.close();
      store.flush();
    };
  });
</script>

<svelte:head>
  <title>{title}</title>
</svelte:head>

{#key play}
  {#if play}
    <PlayScreen {play} best={saved().result(puzzle.key)} {...screen} />
  {:else}
    <div class="play-screen">
      <noscript>Tileturn needs JavaScript to play.</noscript>
    </div>
  {/if}
{/key}
