<!-- @component A won day's result, to paste into a chat. -->
<script lang="ts">
  import { dailyPuzzle, dailyReport } from '@tileturn/shell/daily';
  import { awaited } from '$lib/awaited.svelte.ts';
  import { run } from '$lib/jobs.ts';
  import CopyText from '$lib/menu/CopyText.svelte';
  import { saved, store } from '$lib/progress.ts';

  let { game, date }: { game: string; date: string } = $props();

  const par = awaited(async (signal) => {
    const { files } = await dailyPuzzle(store, { game, date }, run, signal);
    const best = await run({ kind: 'best', game, files }, signal);
    return best.result === 'solved' ? best.par : undefined;
  });
  const text = $derived(dailyReport(saved(), { game, date }, par.value));
</script>

{#if text}<CopyText label="Result" {text} />{/if}
