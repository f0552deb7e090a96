<!-- @component The ways to a generated level. -->
<script lang="ts">
  import { DIFFICULTIES } from '@tileturn/core';
  import { gameAddress } from '$lib/addresses.ts';
  import Icon from '$lib/ui/Icon.svelte';

  let { game }: { game: string } = $props();
</script>

<div class="fresh">
  <section class="card">
    <h2><Icon name="daily" />Daily level</h2>
    <p class="muted">The same for everyone. Gentle on Monday, fierce on Saturday.</p>
    <a class="button" href={gameAddress(game, 'daily/')}>Play today’s</a>
  </section>
  <form class="card" action={gameAddress(game, 'random/')}>
    <h2><Icon name="random" />Random level</h2>
    <p class="muted">Always winnable. A seed gives the same level on every device.</p>
    <div class="row">
      <fieldset>
        <legend>Difficulty</legend>
        {#each DIFFICULTIES as value (value)}
          <label class="button">
            <input class="unseen" type="radio" name="difficulty" {value} checked={value === 2} />
            {value}
          </label>
        {/each}
      </fieldset>
      <label class="seed">Seed <input name="seed" placeholder="Any" autocomplete="off" /></label>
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
    display: grid;
    flex: 1 1 240px;
    align-content: space-between;
    gap: 10px;
    min-width: 0;
    padding: clamp(14px, 2vw, 22px);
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
  fieldset {
    display: flex;
    gap: 5px;
    margin: 0;
    padding: 0;
    border: 0;

    label {
      position: relative;
    }
    label:has(:checked) {
      --edge: color-mix(in srgb, var(--accent) 70%, black);
      background: var(--accent);
      color: var(--on-accent);
    }
  }
  legend,
  .seed {
    padding: 0;
    font-size: 0.9rem;
  }
  .seed {
    display: grid;
    flex: 1 1 100px;

    input {
      width: 100%;
      height: 44px;
      font-size: 1rem;
    }
  }
</style>
