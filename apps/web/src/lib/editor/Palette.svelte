<script lang="ts">
  import type { Editing, EditView } from '@tileturn/shell/editor';
  import PieceIcon from '$lib/board/PieceIcon.svelte';

  let { editing, view }: { editing: Editing; view: EditView } = $props();
</script>

<div class="brushes" role="group" aria-label="Brushes">
  {#each editing.brushes as brush, index (brush.id)}
    <button
      class="button"
      aria-pressed={brush === view.brush}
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

<style>
  .brushes {
    display: flex;
    gap: 6px;
  }
  button {
    position: relative;
    flex-direction: column;
    gap: 1px;
    min-width: 62px;
    padding: 4px 6px;
  }
  span {
    font-size: 0.75rem;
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
    .brushes {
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
