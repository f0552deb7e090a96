<!-- @component A draft being edited. It takes the keyboard. Whoever made the `Editing` closes it. -->
<script lang="ts">
  import { draftTitle, type Editing, type EditorCommand } from '@tileturn/shell/editor';
  import { at } from '$lib/addresses.ts';
  import { follow } from '$lib/follow.ts';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Actors from './Actors.svelte';
  import Arrange from './Arrange.svelte';
  import Downloads from './Downloads.svelte';
  import EditorBoard from './EditorBoard.svelte';
  import Findings from './Findings.svelte';
  import { meaningOfKey } from './input.ts';
  import KeyHelp from './KeyHelp.svelte';
  import Palette from './Palette.svelte';
  import Sharing from './Sharing.svelte';
  import SizeFields from './SizeFields.svelte';
  import Suggest from './Suggest.svelte';
  import TextPane from './TextPane.svelte';
  import Timeline from './Timeline.svelte';
  import VerdictBar from './VerdictBar.svelte';

  interface Props {
    editing: Editing;
    /** The address of the pack that the level came from. */
    pack?: string;
    ontest: () => void;
  }
  let { editing, pack, ontest }: Props = $props();

  const view = $derived(follow(editing).view);

  const { game } = $derived(editing);
  const { canvas, classic } = $derived(view.parsed);

  let editorBoard = $state<EditorBoard>();
  let dialog = $state<'download' | 'share' | 'help'>();
  const onclose = (): void => (dialog = undefined);

  function send(command: EditorCommand, dragging = false): void {
    if (command === 'test') ontest();
    else if (command === 'help') dialog = command;
    else if (command === 'share') dialog = editing.puzzle() && command;
    else editing.handle(command, dragging);
  }

  function onkeydown(event: KeyboardEvent): void {
    const meaning = meaningOfKey(editing, event);
    if (meaning === undefined) return;
    event.preventDefault();
    if (meaning === 'nothing') return;
    // From here on, Space paints and does not press the button that had the focus.
    if (!event.ctrlKey && !event.metaKey) editorBoard?.takeFocus();
    if (typeof meaning === 'string') send(meaning, event.shiftKey);
    else editing.choose(editing.editor.brushes[meaning] ?? view.brush);
  }

  /** Shift holds the brush down, as a mouse button does. */
  function onkeyup({ key, target }: KeyboardEvent): void {
    const isTyping = (target as Element).matches('input, textarea');
    if (key === 'Shift' && !isTyping && !view.stroking && !view.holding) editing.release();
  }
</script>

{#snippet action(icon: string, label: string, onclick: () => void)}
  <button class={['button', { primary: icon === 'play' }]} {onclick}>
    <Icon name={icon} /><span>{label}</span>
  </button>
{/snippet}

{#snippet travel(way: 'undo' | 'redo', label: string, possible: boolean)}
  <button
    class="button quiet"
    aria-label={label}
    title={label}
    disabled={!possible}
    onclick={() => send(way)}
  >
    <Icon name={way} />
  </button>
{/snippet}

<svelte:window {onkeydown} {onkeyup} />

{#if view.warning}<p class="warning" role="alert">{view.warning}</p>{/if}
<div class="editor" data-game={game.id}>
  <div class="top">
    <div class="name">
      <div class="kind">
        <h1>{game.title} editor</h1>
        {#if pack}<a href={pack}>Back to the pack</a>{/if}
      </div>
      <input
        aria-label="Title"
        maxlength="100"
        placeholder={draftTitle({ title: '' })}
        value={view.draft.title}
        oninput={(event) => editing.rename(event.currentTarget.value)}
      />
    </div>
    <div class="history">
      {@render travel('undo', 'Undo', view.canUndo)}
      {@render travel('redo', 'Redo', view.canRedo)}
    </div>
    <div class="actions">
      <a class="button" href={at('edit/#drafts')}><Icon name="file" /><span>Drafts</span></a>
      {@render action('download', 'Download', () => (dialog = editing.puzzle() && 'download'))}
      {@render action('share', 'Share', () => send('share'))}
      {@render action('help', 'Help', () => send('help'))}
      {@render action('play', 'Test', () => send('test'))}
    </div>
  </div>

  <div class="bench">
    <Palette {editing} {view} />
    {#if canvas}
      <EditorBoard bind:this={editorBoard} {editing} {view} {canvas} />
    {:else}
      <p class="card no-board muted">This text is too large to draw. Shorten it, or undo.</p>
    {/if}
    {#if canvas?.cast}<Timeline {editing} {view} cast={canvas.cast} />{/if}
    <VerdictBar {editing} {view} />
    {#if view.showAnalysis && !view.offers?.previewed}<Findings {view} />{/if}
  </div>

  <div class="side">
    {#if canvas}<Arrange {editing} {view} />{/if}
    {#if canvas?.cast}
      <Actors {editing} {view} cast={canvas.cast} onrecord={() => editorBoard?.reveal()} />
    {/if}
    <Suggest {editing} {view} onpreview={() => editorBoard?.reveal()} />
    {#if canvas}<SizeFields {editing} {canvas} />{/if}
    {#each game.parts as part, index (part)}<TextPane {editing} {view} {index} />{/each}
  </div>

  <div class="notice" role="alert">
    {#if view.notice}<p>{view.notice}</p>{/if}
  </div>

  {#if dialog === 'download' && classic && canvas}
    <Dialog title="Download" {onclose}>
      <Downloads {game} {classic} title={draftTitle(view.draft)} scene={canvas.scene(0)} />
    </Dialog>
  {:else if dialog === 'share'}
    <Sharing puzzle={editing.puzzle()!} {view} {onclose} />
  {:else if dialog === 'help'}
    <Dialog title="Editing" {onclose}><KeyHelp {editing} cast={canvas?.cast} /></Dialog>
  {/if}
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 320px;
    align-items: start;
    gap: 14px 24px;
    max-width: 1160px;
    margin: 0 auto;
    padding: 0 var(--gutter) 20px;
  }
  .top {
    grid-column: 1 / -1;
  }
  .warning {
    position: sticky;
    top: 4px;
    z-index: 2;
    width: fit-content;
    max-width: calc(100% - 2 * var(--gutter));
    margin: 0 auto 14px;
    pointer-events: none;
    padding: 6px 14px;
    border-radius: var(--radius);
    outline: 2px solid transparent;
    background: var(--gold);
    color: #2b2447;
  }
  .top,
  .actions {
    display: flex;
    align-items: end;
    gap: 8px;
  }
  .top {
    flex-wrap: wrap;
  }
  .history {
    display: flex;

    button {
      padding: 0;
    }
  }
  .name {
    flex: 1 1 10rem;
    min-width: 0;

    input {
      width: 100%;
      padding: 0;
      border-width: 0 0 2px;
      border-style: dashed;
      border-radius: 0;
      background: none;
      font-size: 1.45rem;
      font-weight: 600;
      line-height: 1.3;
      text-overflow: ellipsis;

      &::placeholder {
        color: var(--muted);
      }
    }
  }
  .kind {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 16px;
    font-size: 0.85rem;
  }
  h1 {
    color: var(--accent);
    font-size: inherit;
    font-weight: 500;
  }
  .bench,
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  @media (width >= 900px) and (height >= 560px) {
    .bench {
      position: sticky;
      top: 8px;
    }
  }
  .side {
    gap: 18px;

    :global(h2) {
      font-size: 1.05rem;
    }
  }
  .no-board {
    padding: 4rem 1rem;
    text-align: center;
  }
  .notice {
    position: fixed;
    inset: auto 12px 16px;
    display: grid;
    justify-items: center;
    pointer-events: none;

    p {
      padding: 10px 18px;
      border-radius: var(--radius);
      outline: 2px solid transparent;
      background: var(--ink);
      box-shadow: var(--shadow);
      color: var(--page);
    }
  }
  /* Under strong zoom, a notice must leave the board in sight. */
  @media (height < 400px) {
    .notice {
      inset: auto 0 0;

      p {
        padding: 2px 8px;
        font-size: 0.75rem;
        line-height: 1.2;
      }
    }
    .warning {
      position: static;
    }
  }
  @media (width < 900px) {
    .editor {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @media (width < 720px) {
    .actions {
      width: 100%;
      gap: 6px;

      .button {
        flex: auto;
        flex-direction: column;
        gap: 1px;
        padding: 4px;
      }
      span {
        font-size: 0.75rem;
      }
    }
  }
</style>
