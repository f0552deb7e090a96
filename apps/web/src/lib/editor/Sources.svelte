<!-- @component Everything that a draft of one game can start from. -->
<script lang="ts">
  import { DIFFICULTIES, type Game } from '@tileturn/core';
  import type { Draft } from '@tileturn/shell';
  import { campaign } from '@tileturn/shell/built-in';
  import { randomJob } from '@tileturn/shell/daily';
  import { onDestroy } from 'svelte';
  import { run } from '$lib/jobs.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import DraftPicture from './DraftPicture.svelte';
  import { editAsDraft } from './drafts.ts';

  let { game }: { game: Game } = $props();

  let level = $state(0);
  let difficulty = $state<number>(DIFFICULTIES[0]);
  let status = $state('');
  let pending: AbortController | undefined;
  onDestroy(() => pending?.abort());

  async function start(source: (signal: AbortSignal) => Draft | Promise<Draft>): Promise<void> {
    pending?.abort();
    const { signal } = (pending = new AbortController());
    status = 'Getting the level…';
    try {
      const draft = await source(signal);
      if (signal.aborted) return;
      await editAsDraft(draft);
      status = '';
    } catch (error) {
      if (!signal.aborted) status = (error as Error).message;
    }
  }

  async function blank(): Promise<Draft> {
    return { game: game.id, title: '', files: (await game.editor()).blank };
  }
</script>

<section class="card" data-game={game.id} aria-labelledby="start-{game.id}">
  <h2 id="start-{game.id}">{game.title}</h2>
  <button class="button primary" onclick={() => start(blank)}><Icon name="edit" />Blank</button>
  <select aria-label="Campaign level" bind:value={level}>
    {#each campaign(game.id) as { number, title }, index (number)}
      <option value={index}>Level {number}: {title}</option>
    {/each}
  </select>
  <button class="button" onclick={() => start(() => campaign(game.id)[level]!)}>Copy</button>
  <select aria-label="Difficulty" bind:value={difficulty}>
    {#each DIFFICULTIES as each (each)}<option value={each}>Difficulty {each}</option>{/each}
  </select>
  <button
    class="button"
    onclick={() => start((signal) => run(randomJob(game.id, difficulty), signal))}
  >
    Generate
  </button>
  <p role="status">{status}</p>
  <div class="picture"><DraftPicture draft={campaign(game.id)[level]!} shape={2.6} /></div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: start;
    align-items: center;
    gap: 12px 10px;
    padding: 0 16px 6px;
    overflow: hidden;
  }
  h2 {
    color: var(--accent);
    font-size: 1.35rem;
  }
  select {
    text-overflow: ellipsis;
  }
  p,
  .picture {
    grid-column: 1 / -1;
  }
  .picture {
    order: -1;
    margin: 0 -16px 4px;
  }
</style>
