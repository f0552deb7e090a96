<script lang="ts">
  import type { Game } from '@tileturn/core';
  import { gameAddress, levelAddress } from '$lib/addresses.ts';
  import Still from '$lib/board/Still.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import PlayNext from './PlayNext.svelte';
  import { POSTERS } from './posters.ts';
  import { standingIn } from './standing.ts';
  import Tally from './Tally.svelte';

  let { game }: { game: Game } = $props();

  const standing = $derived(standingIn(game.id));
</script>

<section class="card" data-game={game.id} aria-label={game.title}>
  <a href={levelAddress({ game: game.id, number: standing.next })} tabindex="-1" aria-hidden="true">
    <Still game={game.id} scene={game.scene(game.load(...POSTERS[game.id]!))} shape={1.7} />
  </a>
  <div class="words">
    <div class="row name">
      <h2>{game.title}</h2>
      {#if standing.begun}<Tally stars={standing.stars} levels={standing.levels} />{/if}
    </div>
    <p class="muted">{game.tagline}</p>
    <div class="row actions">
      <PlayNext game={game.id} {standing} />
      <a class="button" href={gameAddress(game.id)}>All levels</a>
      <a class="button" href={gameAddress(game.id, 'daily/')}><Icon name="daily" />Daily</a>
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto 1fr;
    overflow: hidden;
    box-shadow: var(--shadow);
  }
  .words {
    display: grid;
    align-content: space-between;
    gap: 2px;
    padding: clamp(14px, 2.4vw, 24px);
  }
  .name {
    justify-content: space-between;
  }
  h2 {
    font-size: clamp(1.5rem, 3vw, 2rem);
  }
  .actions {
    margin-top: 14px;

    > :global(*) {
      flex: auto;
    }
    > :global(.primary) {
      flex: 100%;

      @media (width >= 1160px) {
        flex: 99 0 auto;
      }
    }
  }
</style>
