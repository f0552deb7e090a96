<!-- @component A pack's levels. A game's campaign also shows what else that game offers. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import { GAMES, STAR_RULES } from '@tileturn/shell';
  import { describePack, standingIn } from '@tileturn/shell/library';
  import { isPlayable, type Pack } from '@tileturn/shell/packs';
  import { at } from '$lib/addresses.ts';
  import FreshLevels from '$lib/daily/FreshLevels.svelte';
  import Guide from '$lib/guide/Guide.svelte';
  import PlayerIcon from '$lib/menu/PlayerIcon.svelte';
  import { saved } from '$lib/progress.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import Ending from './Ending.svelte';
  import LevelCard from './LevelCard.svelte';
  import { followPars } from './pars.svelte.ts';
  import PlayNext from './PlayNext.svelte';
  import SharePack from './SharePack.svelte';
  import Tally from './Tally.svelte';

  let { pack }: { pack: Pack } = $props();

  const game = $derived(GAMES.find(({ id }) => id === pack.id));
  const parOf = followPars(() => pack);
  const playable = $derived(pack.levels.filter(isPlayable));
  const broken = $derived(pack.levels.length - playable.length);
  const hopeless = $derived(playable.filter((level) => parOf(level) === 'unsolvable').length);
  // A level stops counting once it is proved hopeless.
  const standing = $derived.by(() => {
    void hopeless;
    return standingIn(saved(), pack);
  });

  let sharing = $state(false);
</script>

<svelte:head><title>{pack.title} · Tileturn</title></svelte:head>

<div class="page" data-game={game?.id}>
  <div class="banner">
    <div class="name wrap">
      {#if game}<PlayerIcon {game} size={72} />{/if}
      <div>
        <h1>{pack.title}</h1>
        <p class="muted">{game?.tagline ?? describePack(pack)}</p>
      </div>
    </div>
    <div class="row">
      <PlayNext pack={pack.id} {standing} />
      {#if game}
        <a class="button" href="#how-to-play">How to play</a>
        <a class="button" href="#more">Daily and random</a>
      {:else}
        <button class="button" onclick={() => (sharing = true)}><Icon name="share" />Share</button>
        <a class="button" href={at(`builder/?from=${pack.id}`)}><Icon name="edit" />New edition</a>
      {/if}
    </div>
  </div>

  {#if standing.won > 0 && standing.won === standing.levels}<Ending {pack} />{/if}

  <section class="stack">
    <div class="row spread">
      <h2>Levels</h2>
      <Tally {standing} />
    </div>
    {#if broken > 0}
      <p class="bad">This pack has {plural(broken, 'broken level')}, which play skips.</p>
    {/if}
    {#if hopeless > 0}
      <p class="bad">
        This pack has {plural(hopeless, 'level')} that cannot be won, which play skips.
      </p>
    {/if}
    <ol class="columns">
      {#each pack.levels as level (level)}<li><LevelCard {level} {parOf} /></li>{/each}
    </ol>
    <p class="muted">{STAR_RULES}</p>
  </section>

  {#if game}
    <div id="more"><FreshLevels game={game.id} /></div>
    <section id="how-to-play" class="stack">
      <h2>How to play</h2>
      <Guide {game} />
    </section>
  {/if}
</div>

{#if sharing}<SharePack {pack} onclose={() => (sharing = false)} />{/if}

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
  [id] {
    scroll-margin: 16px;
  }
  ol {
    --least: clamp(138px, 20vw, 200px);
  }
</style>
