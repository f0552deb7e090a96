<script lang="ts">
  import { TOOLS, type Editing, type EditView } from '@tileturn/shell/editor';
  import PieceIcon from '$lib/board/PieceIcon.svelte';
  import ToolButton from './ToolButton.svelte';

  let { editing, view }: { editing: Editing; view: EditView } = $props();
</script>

<div class="palette">
  <div class="brushes" role="group" aria-label="Brushes">
    {#each editing.editor.brushes as brush, index (brush.id)}
      <button
        class="button"
        aria-pressed={brush === view.brush && view.tool !== 'select'}
        aria-keyshortcuts={String(index + 1)}
        onclick={() => editing.choose(brush)}
      >
        {#if index === 0}
          <svg class="eraser" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M20 20H8l-4.5-4.5L14 5l6.5 6.5L12 20M8.5 10.5l6.5 6.5" />
          </svg>
        {:else}
          <PieceIcon piece={brush} size={28} />
        {/if}
        <span>{index === 0 ? 'erase' : brush.name}</span>
        <small aria-hidden="true">{index + 1}</small>
      </button>
    {/each}
  </div>
  <div class="tools" role="group" aria-label="Tools">
    {#each TOOLS as tool (tool)}
      <ToolButton {editing} command={tool} pressed={tool === view.tool} />
    {/each}
  </div>
</div>

<style>
  .palette {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 8px 14px;
  }
  .brushes,
  .tools {
    display: flex;
    gap: 4px;
  }
  button {
    position: relative;
    flex-direction: column;
    gap: 1px;
    min-width: 54px;
    padding: 4px 3px;
  }
  span {
    font-size: 0.7rem;
    text-transform: capitalize;
  }
  small {
    position: absolute;
    top: 3px;
    left: 6px;
    font-size: 0.7rem;
    font-weight: 400;
  }
  .eraser {
    width: 28px;
    height: 28px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @media (pointer: coarse), (width < 720px) {
    small {
      display: none;
    }
  }
  /* Names keep their place for screen readers, but leave the screen. */
  @media (width < 560px) {
    .brushes,
    .tools {
      flex: 100%;
      gap: 3px;
    }
    button {
      flex: 1;
      min-width: 0;
      padding: 0;
    }
    span {
      font-size: 0;
    }
  }
</style>
