<!-- @component Everything that a draft can start from, and the drafts so far. -->
<script lang="ts">
  import { DIFFICULTIES, type Game } from '@tileturn/core';
  import { randomJob } from '@tileturn/shell';
  import { campaign } from '@tileturn/shell/campaigns';
  import type { Draft, FiledDraft } from '@tileturn/shell/editor';
  import { onDestroy } from 'svelte';
  import { run } from '$lib/jobs.ts';
  import { readFile } from '$lib/open/files.ts';
  import { gather } from '$lib/open/sorting.ts';
  import FileButton from '$lib/ui/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import DraftList from './DraftList.svelte';
  import { drafts } from './drafts.ts';

  interface Props {
    game: Game;
    /** The id of the draft that is open. */
    current?: string;
    onopen: (draft: FiledDraft) => void;
  }
  let { game, current, onopen }: Props = $props();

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
      if (!signal.aborted) onopen(drafts.start(draft));
    } catch (error) {
      if (!signal.aborted) status = (error as Error).message;
    }
  }

  async function blank(): Promise<Draft> {
    return { game: game.id, title: '', files: (await game.editor()).blank };
  }

  /** A file that is missing starts empty. Files of another game open in that game's editor. */
  async function fromFiles(picked: File[]): Promise<Draft> {
    const read = await Promise.all(picked.map(readFile));
    const found = gather(read, { game, files: game.parts.map(() => undefined) });
    return {
      game: found.game.id,
      title: found.files[0]?.name.replace(/\.txt$/i, '') ?? '',
      files: found.files.map((file) => file?.text ?? ''),
    };
  }
</script>

<div class="sources">
  <div class="row">
    <button class="button primary" onclick={() => start(blank)}><Icon name="edit" />Blank</button>
    <FileButton
      label={game.parts.length > 1 ? 'From files' : 'From a file'}
      multiple={game.parts.length > 1}
      onpick={(picked) => picked.length > 0 && start(() => fromFiles(picked))}
    />
  </div>
  <div class="choice">
    <!-- Not `bind:value`: its code would join the script that every play page loads. -->
    <select
      aria-label="Campaign level"
      onchange={({ currentTarget }) => (level = currentTarget.selectedIndex)}
    >
      {#each campaign(game.id) as { number, title }, index (index)}
        <option>Level {number}: {title}</option>
      {/each}
    </select>
    <button class="button" onclick={() => start(() => campaign(game.id)[level]!)}>Copy</button>
    <select
      aria-label="Difficulty"
      onchange={({ currentTarget }) => (difficulty = DIFFICULTIES[currentTarget.selectedIndex]!)}
    >
      {#each DIFFICULTIES as each (each)}<option>Difficulty {each}</option>{/each}
    </select>
    <button
      class="button"
      onclick={() => start((signal) => run(randomJob(game.id, difficulty), signal))}
    >
      Generate
    </button>
  </div>
  <p role="status">{status}</p>
  <DraftList {game} {current} {onopen} />
</div>

<style>
  .sources {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .row > :global(*) {
    flex: 1;
    white-space: nowrap;
  }
  select {
    text-overflow: ellipsis;
  }
  p:empty {
    margin-top: -12px;
  }
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 12px 10px;
  }
</style>
