<!-- @component Leads to today's level, or to the calendar once that is won. -->
<script lang="ts">
  import { dayOf } from '@tileturn/shell/daily';
  import { dailyAddress, gameAddress } from '$lib/addresses.ts';
  import { saved } from '$lib/progress.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { currentDate } from './today.ts';

  let { game }: { game: string } = $props();
</script>

{#if dayOf(saved(), game, currentDate()).result}
  <a class="button done" href={gameAddress(game, 'calendar/')}><Icon name="done" />Daily done</a>
{:else}
  <a class="button" href={dailyAddress(game)}><Icon name="daily" />Daily</a>
{/if}

<style>
  .done {
    --edge: color-mix(in srgb, var(--good) 60%, var(--surface));
    color: var(--good);
  }
</style>
