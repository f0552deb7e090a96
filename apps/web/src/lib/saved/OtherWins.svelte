<!-- @component The wins that neither a pack's page nor a calendar shows. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import { allPacks, allResults, type NamedResult } from '@tileturn/shell/library';
  import { levelAddress } from '$lib/addresses.ts';
  import { saved, store } from '$lib/progress.ts';
  import Stars from '$lib/ui/Stars.svelte';
  import LevelList from './LevelList.svelte';
  import LevelRow from './LevelRow.svelte';

  const wins = $derived.by(() => {
    const inPacks = allPacks(saved()).flatMap(({ levels }) => levels);
    const dailies = store.find('level').filter(({ daily }) => daily);
    const shownElsewhere = new Set([...inPacks, ...dailies].map(({ key }) => key));
    return allResults(store).filter(({ key }) => !shownElsewhere.has(key));
  });
</script>

{#if wins.length > 0}
  <section class="stack" aria-labelledby="other-wins">
    <h2 id="other-wins">Other wins</h2>
    <LevelList items={wins}>
      {#snippet row({ key, title, stars, moves }: NamedResult)}
        {const level = $derived(store.puzzle(key))}
        <LevelRow {level} {title}>
          {#snippet detail()}<Stars count={stars} /> {plural(moves.length, 'move')}{/snippet}
          {#if level}<a class="button" href={levelAddress(level)}>Open</a>{/if}
        </LevelRow>
      {/snippet}
    </LevelList>
  </section>
{/if}
