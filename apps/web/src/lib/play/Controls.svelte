<!-- @component The bottom of the play screen: timeline, tools and pad. -->
<script lang="ts">
  import { controlsOf, type Command, type Play, type PlayView } from '@tileturn/shell';
  import Icon from '$lib/ui/Icon.svelte';
  import CommandButton from './CommandButton.svelte';
  import Pad from './Pad.svelte';

  interface Props {
    play: Play;
    view: PlayView;
    send: (command: Command) => void;
    /** The board does not fit at a readable size, so the player may choose to see it `whole`. */
    large: boolean;
    whole: boolean;
    /** A drag of the timeline has ended. */
    onscrubbed: () => void;
  }
  let { play, view, send, large, whole = $bindable(), onscrubbed }: Props = $props();

  const TOOLS: Command[] = ['undo', 'redo', 'restart', 'hint', 'solution', 'routes'];
  const hasRoutes = $derived(view.scene.routes !== undefined);
  const tools = $derived(
    controlsOf(play.game, hasRoutes).filter(({ command }) => TOOLS.includes(command)),
  );
</script>

<div class="controls">
  <div class="line">
    <input
      type="range"
      aria-label="Timeline"
      aria-valuetext="Move {view.turn} of {view.length}"
      max={view.length}
      value={view.turn}
      disabled={view.length === 0}
      style:--done="{(100 * view.turn) / (view.length || 1)}%"
      oninput={(event) => play.seek(event.currentTarget.valueAsNumber)}
      onpointerup={onscrubbed}
    />
    {#if large}
      <button class="button" onclick={() => (whole = !whole)}>
        <Icon name="whole" />{whole ? 'Close up' : 'Whole level'}
      </button>
    {/if}
  </div>
  <div class="tools">
    {#if view.watching}
      {const [icon, label] = $derived(view.watching.paused ? ['play', 'play'] : ['pause', 'pause'])}
      <CommandButton command="left" label="earlier" {send} />
      <CommandButton command="act" {icon} {label} {send} />
      <CommandButton command="right" label="later" {send} />
      <CommandButton command="back" icon="close" label="my turn" kind="primary" {send} />
    {:else}
      {#each tools as { command, label } (command)}
        <CommandButton
          {command}
          {label}
          {send}
          disabled={(command === 'undo' && !view.canUndo) || (command === 'redo' && !view.canRedo)}
          pressed={command === 'routes' ? view.showRoutes : undefined}
        />
      {/each}
    {/if}
  </div>
  <div class="moves" inert={view.watching !== undefined}>
    <Pad game={play.game} hinted={view.hintedInput} {send} />
  </div>
</div>

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    align-content: center;
    gap: 8px 16px;
    font-size: 0.95rem;
  }
  /* Its height is fixed, or the button would change whether the board fits. */
  .line {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    height: 28px;

    button {
      flex: none;
      width: 8.5em;
      min-height: 32px;
      padding: 0;
      font-size: 0.85rem;
    }
  }
  input {
    --thumb: 18px;
    width: 100%;
    height: 24px;
    margin: 0;
    padding: 0;
    border: 0;
    background: linear-gradient(90deg, var(--accent) var(--done), var(--line) 0) center / 100% 6px
      no-repeat;
    appearance: none;
    cursor: pointer;
    touch-action: none;
  }
  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border-radius: 6px;
    background: var(--accent);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 0;
    border-radius: 6px;
    background: var(--accent);
  }
  input:disabled {
    opacity: 0.45;
  }
  .tools {
    display: flex;
    gap: 6px;
  }
  [inert] {
    opacity: 0.35;
  }
  @media (pointer: coarse), (width < 900px) {
    .controls {
      row-gap: 10px;
    }
    .tools,
    .moves {
      width: 100%;
    }
    .tools > :global(button) {
      flex: 1;
      flex-direction: column;
      gap: 1px;
      min-width: 0;
      padding: 4px 0;

      :global(.label) {
        font-size: min(0.75rem, 3.3vmin);
      }
    }
  }
</style>
