<!-- @component Takes level files from a picker, or from a drop anywhere on the page. -->
<script lang="ts">
  import { GAMES, type Puzzle } from '@tileturn/shell';
  import PieceIcon from '$lib/board/PieceIcon.svelte';
  import FileButton from '$lib/ui/FileButton.svelte';
  import { droppedFiles, readFile } from './files.ts';
  import { gather, puzzleOf, type Gathered } from './sorting.ts';

  let { onopen }: { onopen: (puzzle: Puzzle) => Promise<void> } = $props();

  let waiting = $state.raw<Gathered>();
  let problems = $state.raw<string[]>([]);
  let hovering = $state(false);

  const players = GAMES.flatMap(({ pieces }) => pieces.filter(({ role }) => role === 'player'));

  async function take(source: File[] | Promise<File[]>): Promise<void> {
    try {
      const files = await Promise.all((await source).map(readFile));
      if (files.length === 0) return;
      const gathered = gather(files, waiting);
      waiting = undefined;
      problems = [];
      const puzzle = puzzleOf(gathered);
      if (puzzle) await onopen(puzzle);
      else waiting = gathered;
    } catch (error) {
      problems = (error as Error).message.split('\n');
    }
  }

  function ondragover(event: DragEvent): void {
    event.preventDefault();
    hovering = true;
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    hovering = false;
    void take(droppedFiles(event.dataTransfer!));
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={() => (hovering = false)} />

<div class={['card', 'zone', { hovering }]}>
  <div class="row">
    {#each players as piece (piece.id)}<PieceIcon {piece} size={72} />{/each}
  </div>
  <h2>Drop level files here</h2>
  <p class="muted">
    {#each GAMES as { title, parts } (title)}
      <span>{title} takes {parts.map((part) => `a ${part} file`).join(' and ')}.</span>
    {/each}
  </p>
  <FileButton label="Choose files" multiple onpick={take} />
  <p class="waiting" role="status">
    {#if waiting}
      {const { game, files } = $derived(waiting)}
      Got {files.flatMap((file) => file?.name ?? []).join(' and ')}. Now add the
      {game.parts[files.indexOf(undefined)]} file.
    {/if}
  </p>
</div>

{#if problems.length > 0}
  <div class="card problems" role="alert">
    <h2>That did not open</h2>
    <ul>
      {#each problems as problem, index (index)}<li>{problem}</li>{/each}
    </ul>
  </div>
{/if}

<style>
  .zone {
    display: grid;
    justify-items: center;
    gap: 14px;
    padding: clamp(24px, 5vw, 48px) 16px 12px;
    border-width: 3px;
    border-style: dashed;
    text-align: center;
  }
  .hovering {
    border-color: var(--accent);
    background: var(--sunken);
  }
  span {
    display: block;
  }
  .waiting {
    min-height: 1.5em;
    color: var(--good);
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  .problems {
    padding: 18px;
    border-color: var(--bad);

    h2 {
      color: var(--bad);
      font-size: 1.25rem;
    }
  }
  ul {
    display: grid;
    gap: 6px;
    margin: 10px 0 0;
    padding: 0;
    font: 0.9rem/1.4 var(--mono);
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
