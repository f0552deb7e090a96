<script lang="ts">
  import { gameById } from '@tileturn/shell';
  import { dayOf } from '@tileturn/shell/daily';
  import { browser } from '$app/environment';
  import { dailyAddress, gameAddress } from '$lib/addresses.ts';
  import Calendar from '$lib/daily/Calendar.svelte';
  import DailyReport from '$lib/daily/DailyReport.svelte';
  import EarlierResults from '$lib/daily/EarlierResults.svelte';
  import Streaks from '$lib/daily/Streaks.svelte';
  import { currentDate } from '$lib/daily/today.ts';
  import PlayerIcon from '$lib/menu/PlayerIcon.svelte';
  import { saved } from '$lib/progress.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  const game = $derived(gameById(params.game));
  const date = $derived(currentDate());
  const today = $derived(dayOf(saved(), game.id, date));
</script>

<svelte:head>
  <title>Daily levels of {game.title} · Tileturn</title>
</svelte:head>

<div class="page" data-game={game.id}>
  <div class="row">
    <PlayerIcon {game} size={64} />
    <div>
      <h1>Daily levels</h1>
      <a class="game" href={gameAddress(game.id)}>{game.title}</a>
    </div>
  </div>

  <!-- The date is not known while the site is built. -->
  {#if browser}
    <div class="parts">
      <section class="card stack">
        <h2>{today.result ? 'Today is done' : 'Today'}</h2>
        <Streaks game={game.id} />
        {#if today.result}
          <DailyReport game={game.id} {date} />
        {:else}
          <a class="button primary" href={dailyAddress(game.id, date)}>
            <Icon name="play" />{today.begun ? 'Continue' : 'Play'} today’s level
          </a>
        {/if}
        <p class="muted">
          Every earlier day can be played. Only a win on its own day adds to the streak.
        </p>
      </section>
      <section class="stack month">
        <Calendar game={game.id} /><EarlierResults game={game.id} />
      </section>
    </div>
  {/if}
</div>

<style>
  .page {
    gap: 16px;
  }
  h1 {
    font-size: clamp(1.6rem, 5vw, 2.75rem);
  }
  .game {
    display: inline-block;
    margin: -10px 0;
    line-height: 44px;
  }
  .parts {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 24px 40px;
  }
  .card {
    flex: 1 1 300px;
  }
  .month {
    flex: 2 1 440px;
  }
</style>
