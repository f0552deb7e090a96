<script lang="ts">
  import { describeStreaks, streaksOf } from '@tileturn/shell/daily';
  import { saved } from '$lib/progress.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { currentDate } from './today.ts';

  let { game }: { game: string } = $props();

  // Midnight can end a streak.
  const streaks = $derived((currentDate(), streaksOf(saved(), game)));
</script>

<p class={{ alive: streaks.current > 0 }}><Icon name="streak" /> {describeStreaks(streaks)}</p>

<style>
  p :global(svg) {
    stroke-width: 1.8;
    vertical-align: -0.25em;
  }
  .alive :global(svg) {
    fill: var(--gold);
    stroke: #d9581c;
  }
</style>
