<!-- @component The bottom of the play screen: tools, timeline and pad. -->
<script lang="ts">
  import type { Command, Play, PlayView } from '@tileturn/shell/play';
  import CommandButton from './CommandButton.svelte';
  import Pad from './Pad.svelte';
  import Timeline from './Timeline.svelte';

  interface Props {
    play: Play;
    view: PlayView;
    /** Whether hints and the solution are offered. */
    solutions: boolean;
    send: (command: Command) => void;
    onscrubbed: () => void;
  }
  let { play, view, solutions, send, onscrubbed }: Props = $props();

  const CURSOR_INPUTS = {
    left: 'left',
    up: 'up',
    down: 'down',
    right: 'right',
    act: 'row',
    checkpoint: 'column',
  };
</script>

{#snippet guards()}
  {#if view.scene.routes}
    <CommandButton command="routes" label="patrols" pressed={!!view.route} {send} />
    <CommandButton command="later" label="ahead" name="Look ahead" {send} />
  {/if}
{/snippet}

<div class={['controls', { watching: view.watching }]}>
  <div class="tools">
    {#if view.watching}
      {const action = $derived(view.watching.paused ? 'play' : 'pause')}
      <CommandButton command="left" label="earlier" {send} />
      <CommandButton command="act" icon={action} label={action} {send} />
      <CommandButton command="right" label="later" {send} />
      <CommandButton command="back" icon="close" label="my turn" kind="primary" {send} />
    {:else if view.cursor}
      <CommandButton command="confirm" icon="explore" label="next piece" {send} />
      {@render guards()}
      <CommandButton command="explore" icon="close" label="my turn" kind="primary" {send} />
    {:else}
      <CommandButton command="undo" label="undo" disabled={!view.canUndo} {send} />
      <CommandButton command="redo" label="redo" disabled={!view.canRedo} {send} />
      <CommandButton command="restart" label="restart" {send} />
      {#if solutions}
        <CommandButton command="hint" label="hint" {send} />
        <CommandButton command="solution" label="solution" {send} />
      {/if}
      {@render guards()}
    {/if}
  </div>
  <div class="timeline"><Timeline {play} {view} {onscrubbed} /></div>
  {#if !view.watching}
    <Pad inputs={view.cursor ? CURSOR_INPUTS : play.game.inputs} hinted={view.hintedInput} {send} />
  {/if}
</div>

<style>
  .controls {
    display: flex;
    grid-area: controls;
    align-items: center;
    justify-content: space-between;
    gap: 6px 14px;
    padding: 0 var(--edge-gap) var(--foot);
  }
  .tools {
    display: flex;
    gap: 4px;

    > :global(button) {
      flex: auto;
    }
  }
  .timeline {
    flex: 1;
    min-width: 60px;
  }
  @media (width < 800px) {
    .controls {
      column-gap: 8px;
    }
    .tools {
      flex: 1;
      gap: 3px;

      > :global(button) {
        padding: 0 2px;
        border-radius: 11px;
      }
    }
  }
  /* Seven buttons of full size do not fit. */
  @media (width < 356px) {
    .tools > :global(button) {
      min-width: 0;
    }
  }
  @media (width < 800px) and (height < 820px) {
    :not(.watching) > .timeline {
      display: none;
    }
  }
  /* The height is the same while watching, so that the board stays still. */
  @media (width < 620px), (orientation: portrait) {
    .controls {
      --pad-height: clamp(48px, 40dvh - 176px, 124px);
      --timeline-height: 0px;
      flex-direction: column;
      align-items: stretch;
      justify-content: start;
      height: calc(50px + var(--timeline-height) + var(--pad-height) + var(--foot));
    }
    .tools,
    .timeline {
      flex: none;
    }
    @media (height >= 820px) {
      .controls {
        --pad-height: clamp(96px, 40dvh - 230px, 124px);
        --timeline-height: 50px;
      }
    }
  }
</style>
