<!-- @component The line under the board: the last event, and the way out of trouble. -->
<script lang="ts">
  import type { Command, PlayView } from '@tileturn/shell';
  import CommandButton from './CommandButton.svelte';

  interface Props {
    view: PlayView;
    /** What to say when nothing has happened. */
    idle: string | undefined;
    send: (command: Command) => void;
    /** Shows the moves that came with a link. */
    onwatch: (() => void) | undefined;
  }
  let { view, idle, send, onwatch }: Props = $props();
</script>

<div class="caption {view.searching ? 'searching' : view.message?.tone}">
  <p>{view.message?.text ?? idle}</p>
  {#if view.searching}
    <CommandButton command="back" icon="close" label="cancel" {send} />
  {:else if view.rewindTo !== undefined}
    <CommandButton command="confirm" icon="undo" label="rewind" kind="primary" {send} />
  {:else if view.status === 'lost' && !view.watching}
    <CommandButton command="undo" label="take back" kind="primary" {send} />
  {:else if onwatch && !view.watching}
    <button class="button" onclick={onwatch}>Watch their moves</button>
  {/if}
</div>

<style>
  /* Its height is fixed, so that no message moves the board. */
  .caption {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    height: 54px;
    padding-top: 4px;
    font-size: clamp(0.85rem, 3.7vw, 1.1rem);
    font-weight: 500;
    line-height: 1.15;
    text-align: center;

    > :global(button) {
      flex: none;
      min-height: 38px;
      font-size: 0.95rem;
    }
  }
  /* Most searches end within a frame or two, and must not flicker. */
  .searching {
    animation: appear 0s 150ms backwards;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
</style>
