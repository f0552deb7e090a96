<!-- @component Takes levels and packs from a picker, or from a drop anywhere on the page. -->
<script lang="ts">
  import { GAMES, type Puzzle } from '@tileturn/shell';
  import {
    draftOf,
    groupLevels,
    missingParts,
    puzzleOf,
    withPartners,
    type GivenFile,
  } from '@tileturn/shell/files';
  import { packIn } from '@tileturn/shell/opening';
  import PieceIcon from '$lib/board/PieceIcon.svelte';
  import { openPack } from '$lib/packs/open-pack.ts';
  import FileButton from '$lib/ui/FileButton.svelte';
  import BackupNotice from './BackupNotice.svelte';
  import FileRoles from './FileRoles.svelte';
  import { dropped, picked, type Given } from './folders.ts';
  import { readGiven } from './read.ts';

  interface Props {
    onopen: (puzzle: Puzzle) => Promise<void>;
    onlink: (link: string) => Promise<void>;
  }
  let { onopen, onlink }: Props = $props();

  /** The files that have not opened: one is unclear, lacks its partner or has problems. */
  let held = $state.raw<GivenFile[]>([]);
  let problems = $state.raw<string[]>([]);
  let backup = $state.raw<File>();
  let hovering = $state(false);

  const players = GAMES.flatMap(({ pieces }) => pieces.filter(({ role }) => role === 'player'));

  const { levels, unclear } = $derived(groupLevels(held));
  const level = $derived(levels.length === 1 && unclear.length === 0 ? levels[0] : undefined);
  const missing = $derived(level && missingParts(level)[0]);

  async function take(given: Given | Promise<Given>): Promise<void> {
    try {
      backup = undefined;
      problems = [];
      const files = await given;
      const contents = await readGiven(files);
      if (contents.kind === 'link') await onlink(contents.link);
      else if (contents.kind === 'backup') backup = [...files.files.values()][0];
      else if (contents.kind !== 'level') await openPack(packIn(contents));
      else if (contents.files.length > 0) await open(withPartners(contents.files, held));
    } catch (error) {
      // Or Mend would offer an earlier file as the one at fault.
      if (!missing) held = [];
      problems = (error as Error).message.split('\n');
    }
  }

  async function open(files: GivenFile[]): Promise<void> {
    held = files;
    problems = levels.length > 1 ? ['Open one level at a time.'] : [];
    if (!level || missing) return;
    try {
      await onopen(puzzleOf(level));
    } catch (error) {
      problems = (error as Error).message.split('\n');
    }
  }

  async function mend(): Promise<void> {
    const { editAsDraft } = await import('$lib/editor/drafts.ts');
    await editAsDraft(draftOf(level!));
  }

  function ondragover(event: DragEvent): void {
    event.preventDefault();
    hovering = true;
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    hovering = false;
    void take(dropped(event.dataTransfer!));
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={() => (hovering = false)} />

<div class={['card', 'zone', { hovering }]}>
  <div class="row">
    {#each players as piece (piece.id)}<PieceIcon {piece} size={72} />{/each}
  </div>
  <h2>Drop files or a folder here</h2>
  <p class="muted">
    {#each GAMES as { title, parts } (title)}
      {const files = $derived(parts.map((part) => `a ${part} file`).join(' and '))}
      <span>{title} takes {files}{parts.length > 1 ? ', or one file with both' : ''}.</span>
    {/each}
    <span>A pack is one file, a folder of levels or an exported game.</span>
  </p>
  <div class="row">
    <FileButton label="Choose files" multiple onpick={(files) => take(picked(files))} />
    <FileButton label="Choose a folder" folder onpick={(files) => take(picked(files))} />
  </div>
  <p class="waiting" role="status">
    {#if unclear[0]}
      It is not clear what {unclear[0].name} is. Say so below.
    {:else if missing}
      Got {held.map(({ name }) => name).join(' and ')}. Now add the {missing} file.
    {/if}
  </p>
</div>

{#if backup}
  {#key backup}<BackupNotice file={backup} />{/key}
{/if}

{#snippet mendButton()}
  {#if level}<button class="button primary" onclick={mend}>Mend in the editor</button>{/if}
{/snippet}

{#if problems.length > 0}
  {#key problems}
    <div class="card problems" {@attach (card) => card.scrollIntoView({ block: 'nearest' })}>
      <div class="heading">
        <h2>That did not open</h2>
        {@render mendButton()}
      </div>
      <div role="alert">
        <ul>
          {#each problems as problem, index (index)}<li>{problem}</li>{/each}
        </ul>
      </div>
    </div>
  {/key}
{:else if missing}
  <div>{@render mendButton()}</div>
{/if}

{#if held.length > 0}<FileRoles files={held} onchange={open} />{/if}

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
  .row {
    justify-content: center;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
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
    scroll-margin: 16px;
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
