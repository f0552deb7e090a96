<script lang="ts">
  import { InputError, plural } from '@tileturn/core';
  import { GAMES, readProgress, writeProgress } from '@tileturn/shell';
  import { gameAddress } from '$lib/addresses.ts';
  import PieceIcon from '$lib/board/PieceIcon.svelte';
  import { standingIn } from '$lib/menu/standing.ts';
  import Tally from '$lib/menu/Tally.svelte';
  import { store } from '$lib/progress.ts';
  import FileButton from '$lib/ui/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';

  /** Far beyond any real progress file; reading more would only freeze the page. */
  const MOST_MEBIBYTES = 32;

  let outcome = $state<{ text: string; failed: boolean }>();

  function exportFile(): void {
    const link = document.createElement('a');
    link.download = 'tileturn-progress.json';
    link.href = URL.createObjectURL(new Blob([writeProgress(store.progress)]));
    link.click();
    URL.revokeObjectURL(link.href);
  }

  async function importFile([file]: File[]): Promise<void> {
    if (!file) return;
    try {
      if (file.size > MOST_MEBIBYTES * 2 ** 20)
        throw new InputError(`This file is over the limit of ${MOST_MEBIBYTES} MiB for progress.`);
      const progress = readProgress(await file.text());
      store.merge(progress);
      const results = plural(Object.keys(progress.results).length, 'result');
      outcome = { text: `Merged ${results}, keeping the best of each level.`, failed: false };
    } catch (error) {
      outcome = { text: `${(error as Error).message} Nothing was changed.`, failed: true };
    }
  }
</script>

<svelte:head><title>Your progress · Tileturn</title></svelte:head>

<div class="page">
  <div>
    <h1>Your progress</h1>
    <p class="muted">It is saved in this browser as you play, and nowhere else.</p>
  </div>

  {#each GAMES as game (game.id)}
    {const { levels, won, stars } = $derived(standingIn(game.id))}
    <a class="card game" href={gameAddress(game.id)} data-game={game.id}>
      <PieceIcon piece={game.pieces.find(({ role }) => role === 'player')!} size={56} />
      <div>
        <div class="row">
          <h2>{game.title}</h2>
          <Tally {stars} {levels} />
        </div>
        <div class="bar" style:--done="{(100 * won) / levels}%"></div>
        <p class="muted">{won} of {levels} levels won</p>
      </div>
    </a>
  {/each}

  <section class="card">
    <h2>Take it with you</h2>
    <p class="muted">
      The file is the same as the terminal game’s. Importing merges it with what is here, so no best
      result is ever lost.
    </p>
    <div class="row">
      <button class="button primary" onclick={exportFile}><Icon name="download" />Export</button>
      <FileButton label="Import" onpick={importFile} />
    </div>
    <p role="status" style:color="var(--{outcome?.failed ? 'bad' : 'good'})">{outcome?.text}</p>
  </section>
</div>

<style>
  .page {
    gap: 20px;
    max-width: 820px;
  }
  .card {
    display: grid;
    gap: 12px;
    padding: clamp(14px, 3vw, 22px);
  }
  h2 {
    font-size: 1.3rem;
  }
  .game {
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: 16px;
    color: inherit;
    text-decoration: none;

    .row {
      justify-content: space-between;
    }
  }
  .bar {
    height: 10px;
    margin: 8px 0 4px;
    border-radius: 5px;
    background: linear-gradient(90deg, var(--accent) var(--done), var(--line) 0);
  }
  section.card {
    padding-bottom: 12px;
  }
</style>
