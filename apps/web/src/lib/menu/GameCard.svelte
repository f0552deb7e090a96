<script lang="ts">
  import type { Game } from '@tileturn/core';
  import { campaign } from '@tileturn/shell/built-in';
  import { standingIn } from '@tileturn/shell/library';
  import { gameAddress, packAddress } from '$lib/addresses.ts';
  import DailyButton from '$lib/daily/DailyButton.svelte';
  import LevelPicture from '$lib/packs/LevelPicture.svelte';
  import PlayNext from '$lib/packs/PlayNext.svelte';
  import Tally from '$lib/packs/Tally.svelte';
  import { saved } from '$lib/progress.ts';
  import { POSTERS } from './posters.ts';

  let { game }: { game: Game } = $props();

  const levels = $derived(campaign(game.id));
  const standing = $derived(standingIn(saved(), { title: game.title, levels }));
  const poster = $derived(POSTERS[game.id] ?? levels[0]?.files);
</script>

<section class="card" data-game={game.id} aria-label={game.title}>
  <a href={packAddress(game.id, standing.next?.number)} tabindex="-1" aria-hidden="true">
    <LevelPicture level={poster && { game: game.id, files: poster }} shape={1.7} />
  </a>
  <div class="words">
    <div class="row spread">
      <h2>{game.title}</h2>
      {#if standing.begun}<Tally {standing} />{/if}
    </div>
    <p class="muted">{game.tagline}</p>
    <div class="row actions">
      <PlayNext {standing} to={(level) => packAddress(game.id, level)} />
      <a class="button" href={packAddress(game.id)}>All levels</a>
      <DailyButton game={game.id} />
      <a class="button" href={gameAddress(game.id, 'random/')}>Random</a>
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
  h2 {
    font-size: clamp(1.5rem, 3vw, 2rem);
  }
  .actions {
    gap: 10px clamp(5px, 1.2vw, 10px);
    margin-top: 14px;
    font-size: clamp(0.95rem, 4vw, 1.0625rem);

    > :global(*) {
      flex: auto;
      padding: 0 0.5em;
    }
    > :global(.primary) {
      flex: 100%;
    }
  }
</style>
