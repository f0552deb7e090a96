<script lang="ts">
  import { GAMES } from '@tileturn/shell';
  import { allPacks, nextUp } from '@tileturn/shell/library';
  import { levelAddress } from '$lib/addresses.ts';
  import BackupOffer from '$lib/backup/BackupOffer.svelte';
  import GameCard from '$lib/menu/GameCard.svelte';
  import PackActions from '$lib/packs/PackActions.svelte';
  import PackCard from '$lib/packs/PackCard.svelte';
  import { saved } from '$lib/progress.ts';
  import Icon from '$lib/ui/Icon.svelte';

  const next = $derived(saved().holds('game') ? nextUp(saved()) : undefined);
  /** The games' cards stand for the campaigns. */
  const packs = $derived(
    allPacks(saved()).filter((pack) => !GAMES.some(({ id }) => id === pack.id)),
  );
</script>

<svelte:head>
  <title>Tileturn: two turn-based tile puzzles</title>
</svelte:head>

<div class="page">
  <div class="welcome">
    <h1>Nothing moves <em>until you do.</em></h1>
    <p class="muted">Two small puzzle games. No clock, no luck, and every step can be undone.</p>
    {#if next}
      <a class="button primary" href={levelAddress(next)}>
        <Icon name="play" /><span>Continue {next.title}</span>
      </a>
    {/if}
  </div>
  <div class="games">
    {#each GAMES as game (game.id)}<GameCard {game} />{/each}
  </div>
  <section class="stack" aria-labelledby="packs">
    <div class="row spread">
      <h2 id="packs">More packs</h2>
      <PackActions />
    </div>
    <ul class="columns">
      {#each packs as pack (pack.id)}
        <li><PackCard {pack} /></li>
      {/each}
    </ul>
  </section>
  <BackupOffer />
</div>

<style>
  .welcome {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 10px;
    text-align: center;

    p {
      font-size: clamp(1rem, 2vw, 1.25rem);
      text-wrap: balance;
    }
  }
  em {
    color: var(--accent);
    font-style: normal;
    white-space: nowrap;
  }
  a {
    max-width: 100%;

    span {
      overflow: hidden;
      line-height: 1.4;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 330px), 1fr));
    gap: clamp(20px, 3vw, 32px);
  }
</style>
