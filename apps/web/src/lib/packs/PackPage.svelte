<!-- @component A pack's levels. A game's campaign also shows what else that game offers. -->
<script lang="ts">
  import { GAMES } from '@tileturn/shell';
  import { describePack, standingIn } from '@tileturn/shell/library';
  import { type BrokenLevel, type Pack } from '@tileturn/shell/packs';
  import { afterNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { at, dailyAddress, packAddress, siteAddress } from '$lib/addresses.ts';
  import FreshLevels from '$lib/daily/FreshLevels.svelte';
  import Guide from '$lib/guide/Guide.svelte';
  import HandIn from '$lib/hand-in/HandIn.svelte';
  import PlayerIcon from '$lib/menu/PlayerIcon.svelte';
  import { saved } from '$lib/progress.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import Ending from './Ending.svelte';
  import PackLevels from './PackLevels.svelte';
  import { followPars } from './pars.svelte.ts';
  import PlayNext from './PlayNext.svelte';
  import SharePack from './SharePack.svelte';
  import { showLevelCard } from './show-level.ts';

  let { pack }: { pack: Pack } = $props();

  const game = $derived(GAMES.find(({ id }) => id === pack.id));
  const parOf = followPars(() => pack);
  const standing = $derived(standingIn(saved(), pack));
  const to = (level: number): string => packAddress(pack.id, level);

  let sharing = $state(false);

  // The browser's own Back and Forward restore their own place.
  afterNavigate(({ type }) => {
    if (type === 'goto' && page.state.fromLevel) showLevelCard(page.state.fromLevel);
  });

  async function mend({ game, title, files }: BrokenLevel): Promise<void> {
    const { editAsDraft } = await import('$lib/editor/drafts.ts');
    await editAsDraft({ game, title, files });
  }
</script>

<svelte:head>
  <title>{pack.title} · Tileturn</title>
</svelte:head>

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
      <PlayNext {standing} {to} />
      {#if game}
        <a class="button" href="#how-to-play">How to play</a>
        <a class="button" href="#more">Daily and random</a>
      {:else}
        <button class="button" onclick={() => (sharing = true)}><Icon name="share" />Share</button>
        <a class="button" href={at(`builder/?from=${pack.id}`)}><Icon name="edit" />New edition</a>
      {/if}
      {#if standing.won > 0}<HandIn {pack} site={siteAddress()} />{/if}
    </div>
  </div>

  <Ending {pack} {standing}>
    {#snippet children({ id })}
      <a class="button primary" href={at('packs/')}><Icon name="pack" />More packs</a>
      <a class="button" href={dailyAddress(id)}><Icon name="daily" />Today’s level</a>
      <a class="button" href={at('edit/')}><Icon name="edit" />Make your own</a>
    {/snippet}
  </Ending>

  <PackLevels {pack} {standing} {parOf} {to} onmend={mend} />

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
</style>
