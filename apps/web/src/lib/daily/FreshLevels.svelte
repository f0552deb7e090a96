<!-- @component The ways to a generated level. -->
<script lang="ts">
  import { randomDifficulty, setRandomDifficulty } from '@tileturn/shell/daily';
  import { gameAddress } from '$lib/addresses.ts';
  import { saved, store } from '$lib/progress.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import DailyButton from './DailyButton.svelte';
  import DifficultyPicker from './DifficultyPicker.svelte';
  import RandomWins from './RandomWins.svelte';
  import Streaks from './Streaks.svelte';

  let { game }: { game: string } = $props();
</script>

<div class="fresh">
  <section class="card stack">
    <h2><Icon name="daily" />Daily level</h2>
    <p class="muted">The same for everyone. Gentle on Monday, fierce on Saturday.</p>
    <Streaks {game} />
    <div class="row">
      <DailyButton {game} />
      <a class="button" href={gameAddress(game, 'calendar/')}>Calendar</a>
    </div>
  </section>
  <form class="card stack" action={gameAddress(game, 'random/')}>
    <h2><Icon name="random" />Random level</h2>
    <p class="muted">Always winnable. A seed gives the same level on every device.</p>
    <RandomWins {game} />
    <div class="row">
      <DifficultyPicker
        value={randomDifficulty(saved(), game)}
        onpick={(difficulty) => setRandomDifficulty(store, game, difficulty)}
      />
      <label>Seed <input name="seed" placeholder="Any" autocomplete="off" /></label>
      <button class="button">Make it</button>
    </div>
  </form>
</div>

<style>
  .fresh {
    display: flex;
    flex-wrap: wrap;
    gap: 16px;
  }
  .card {
    flex: 1 1 280px;
    align-content: space-between;
    min-width: 0;
  }
  form.card {
    flex: 2 1 480px;
  }
  h2 {
    display: flex;
    gap: 8px;
    align-items: center;
    font-size: 1.3rem;
  }
  .row {
    align-items: end;
  }
  label {
    display: grid;
    flex: 1 1 100px;
    font-size: 0.9rem;
  }
  input {
    width: 100%;
    height: 44px;
    font-size: 1rem;
  }
</style>
