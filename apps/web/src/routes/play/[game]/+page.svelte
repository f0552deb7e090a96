<script lang="ts">
  import { gameById, STAR_RULES } from '@tileturn/shell';
  import { campaign } from '@tileturn/shell/campaigns';
  import PieceIcon from '$lib/board/PieceIcon.svelte';
  import Guide from '$lib/guide/Guide.svelte';
  import FreshLevels from '$lib/menu/FreshLevels.svelte';
  import LevelCard from '$lib/menu/LevelCard.svelte';
  import PlayNext from '$lib/menu/PlayNext.svelte';
  import { standingIn } from '$lib/menu/standing.ts';
  import Tally from '$lib/menu/Tally.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  const game = $derived(gameById(params.game));
  const standing = $derived(standingIn(game.id));
</script>

<svelte:head><title>{game.title} · Tileturn</title></svelte:head>

<div class="page" data-game={game.id}>
  <div class="banner">
    <div class="name">
      <PieceIcon piece={game.pieces.find(({ role }) => role === 'player')!} size={72} />
      <div>
        <h1>{game.title}</h1>
        <p class="muted">{game.tagline}</p>
      </div>
    </div>
    <div class="row">
      <PlayNext game={game.id} {standing} />
      <a class="button" href="#how-to-play">How to play</a>
      <a class="button" href="#more">Daily and random</a>
    </div>
  </div>

  <section>
    <div class="row heading">
      <h2>Levels</h2>
      <Tally stars={standing.stars} levels={standing.levels} />
    </div>
    <ol>
      {#each campaign(game.id) as level (level.key)}<li><LevelCard {game} {level} /></li>{/each}
    </ol>
    <p class="muted">{STAR_RULES}</p>
  </section>

  <div id="more"><FreshLevels game={game.id} /></div>

  <section id="how-to-play">
    <h2>How to play</h2>
    <Guide {game} />
  </section>
</div>

<style>
  .banner,
  .name {
    display: flex;
    align-items: center;
    gap: 16px;
  }
  .banner {
    flex-wrap: wrap;
    justify-content: space-between;

    .row > :global(*) {
      flex: auto;
    }
  }
  h1 {
    font-size: clamp(1.6rem, 5vw, 2.75rem);
  }
  section {
    display: grid;
    gap: 16px;
    scroll-margin: 16px;
  }
  .heading {
    justify-content: space-between;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(138px, 20vw, 200px), 1fr));
    gap: clamp(10px, 1.6vw, 16px);
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
