<script lang="ts">
  import { GAMES } from '@tileturn/shell';
  import { campaignLevelByKey } from '@tileturn/shell/campaigns';
  import { goto } from '$app/navigation';
  import { linkTo } from '$lib/addresses.ts';
  import GameCard from '$lib/menu/GameCard.svelte';
  import { saved } from '$lib/progress.ts';
  import Icon from '$lib/ui/Icon.svelte';

  /** The cards continue campaigns; this is a game in hand from anywhere else. */
  const unfinished = $derived.by(() => {
    const latest = saved().latest();
    if (!latest || latest.won) return undefined;
    return campaignLevelByKey(latest.puzzle) ? undefined : latest.puzzle;
  });
</script>

<svelte:head><title>Tileturn: two turn-based tile puzzles</title></svelte:head>

<div class="page">
  <div class="welcome">
    <h1>Nothing moves <em>until you do.</em></h1>
    <p class="muted">Two small puzzle games. No clock, no luck, and every step can be undone.</p>
    {#if unfinished}
      <button class="button" onclick={async () => goto(await linkTo(unfinished))}>
        <Icon name="play" /><span>Continue {unfinished.title}</span>
      </button>
    {/if}
  </div>
  <div class="games">
    {#each GAMES as game (game.id)}<GameCard {game} />{/each}
  </div>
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
  button {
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
