<script lang="ts">
  import { plural } from '@tileturn/core';
  import { GAMES } from '@tileturn/shell';
  import { daysPlayed } from '@tileturn/shell/daily';
  import { allPacks } from '@tileturn/shell/library';
  import { gameAddress } from '$lib/addresses.ts';
  import BackupCard from '$lib/backup/BackupCard.svelte';
  import BackupOffer from '$lib/backup/BackupOffer.svelte';
  import DailyButton from '$lib/daily/DailyButton.svelte';
  import RandomWins from '$lib/daily/RandomWins.svelte';
  import Streaks from '$lib/daily/Streaks.svelte';
  import PlayerIcon from '$lib/menu/PlayerIcon.svelte';
  import PackCard from '$lib/packs/PackCard.svelte';
  import { saved } from '$lib/progress.ts';
  import OtherWins from '$lib/saved/OtherWins.svelte';
  import UnfinishedGames from '$lib/saved/UnfinishedGames.svelte';
  import StorageRoom from '$lib/store/StorageRoom.svelte';

  const daysWon = (game: string): number =>
    daysPlayed(saved(), game).filter(({ result }) => result).length;
</script>

<svelte:head>
  <title>Your progress · Tileturn</title>
</svelte:head>

<div class="page">
  <div class="stack">
    <div>
      <h1>Your progress</h1>
      <p class="muted">It is saved in this browser as you play, and nowhere else.</p>
    </div>
    <BackupOffer />
  </div>

  <UnfinishedGames />

  <section class="stack" aria-labelledby="packs">
    <h2 id="packs">Packs</h2>
    <ul class="columns">
      {#each allPacks(saved()) as pack (pack.id)}
        <li><PackCard {pack} /></li>
      {/each}
    </ul>
  </section>

  <section class="stack" aria-labelledby="days">
    <h2 id="days">Daily and random levels</h2>
    <ul class="columns">
      {#each GAMES as game (game.id)}
        <li class="card stack" data-game={game.id}>
          <h3 class="row"><PlayerIcon {game} size={40} />{game.title}</h3>
          <div>
            <Streaks game={game.id} />
            <p>{plural(daysWon(game.id), 'daily level')} won.</p>
            <RandomWins game={game.id} />
          </div>
          <div class="row">
            <DailyButton game={game.id} />
            <a class="button" href={gameAddress(game.id, 'calendar/')}>Calendar</a>
          </div>
        </li>
      {/each}
    </ul>
  </section>

  <OtherWins />
  <BackupCard />
  <StorageRoom />
</div>
