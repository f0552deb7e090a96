<!-- @component The result of any earlier day that is won, to paste into a chat. -->
<script lang="ts">
  import { daysPlayed } from '@tileturn/shell/daily';
  import { saved } from '$lib/progress.ts';
  import DailyReport from './DailyReport.svelte';
  import { currentDate } from './today.ts';

  let { game }: { game: string } = $props();

  const days = $derived(
    daysPlayed(saved(), game)
      .filter(({ date, result }) => result && date < currentDate())
      .reverse(),
  );
  let chosen = $state('');
</script>

{#if days.length > 0}
  <label class="row">
    Share result of
    <select bind:value={chosen}>
      <option value="">an earlier day</option>
      {#each days as { date } (date)}<option>{date}</option>{/each}
    </select>
  </label>
  {#if chosen}<DailyReport {game} date={chosen} />{/if}
{/if}
