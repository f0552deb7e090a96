<!-- @component Every game that can be resumed, the latest first. -->
<script lang="ts">
  import { describeUnfinished, levelNames } from '@tileturn/shell/library';
  import type { UnfinishedGame } from '@tileturn/shell/progress';
  import { levelAddress } from '$lib/addresses.ts';
  import ConfirmRemoval from '$lib/menu/ConfirmRemoval.svelte';
  import { saved, store } from '$lib/progress.ts';
  import LevelList from './LevelList.svelte';
  import LevelRow from './LevelRow.svelte';

  const games = $derived(saved().unfinished());
  const nameOf = $derived(levelNames(saved()));
</script>

<section class="stack" aria-labelledby="unfinished">
  <h2 id="unfinished">Unfinished games</h2>
  {#if games.length === 0}<p class="muted">None. A game that you leave will wait here.</p>{/if}
  <LevelList items={games}>
    {#snippet row(game: UnfinishedGame)}
      {const level = $derived(store.puzzle(game.key))}
      {const name = $derived(nameOf(game.key))}
      {const { place, standing, time } = $derived(describeUnfinished(game, name))}
      <LevelRow {level} title={name?.title ?? game.title}>
        {#snippet detail()}
          {place}<br /><span class={{ bad: game.lost }}>{standing}</span><br />{time}
        {/snippet}
        {#if level && name}
          <a class="button" href={levelAddress(name)} onclick={() => store.choose(game)}>Resume</a>
        {/if}
        <ConfirmRemoval
          verb="Delete"
          subject={game}
          name={game.title}
          onconfirm={(it) => store.discard(it)}
        >
          The moves of this game are deleted for good. Any stars on the level stay.
        </ConfirmRemoval>
      </LevelRow>
    {/snippet}
  </LevelList>
</section>
