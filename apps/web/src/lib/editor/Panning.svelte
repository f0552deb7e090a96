<!-- @component Moves the camera over a board that does not fit. -->
<script lang="ts">
  import type { Canvas, Point } from '@tileturn/core';
  import { nearestOn } from '@tileturn/shell';
  import Icon from '$lib/ui/Icon.svelte';

  interface Props {
    canvas: Canvas;
    focus: Point;
    whole: boolean;
  }
  let { canvas, focus = $bindable(), whole = $bindable() }: Props = $props();

  /** On a very long board, one pixel of a slider is more than a screenful. */
  const NUDGE = 6;

  function pan(axis: keyof Point, to: number): void {
    focus = nearestOn(canvas, { ...focus, [axis]: to });
  }
</script>

{#snippet nudge(way: string, axis: keyof Point, by: number)}
  <button class="button quiet" aria-label="Look {way}" onclick={() => pan(axis, focus[axis] + by)}>
    <Icon name={way} />
  </button>
{/snippet}

{#snippet slider(label: string, axis: keyof Point, cells: number, back: string, forth: string)}
  <div class="slider">
    {@render nudge(back, axis, -NUDGE)}
    <input
      type="range"
      aria-label={label}
      max={cells - 1}
      value={focus[axis]}
      oninput={(event) => pan(axis, event.currentTarget.valueAsNumber)}
    />
    {@render nudge(forth, axis, NUDGE)}
  </div>
{/snippet}

<div class="panning">
  {@render slider('Across', 'x', canvas.width, 'left', 'right')}
  {@render slider('Down', 'y', canvas.height, 'up', 'down')}
  <button class="button" onclick={() => (whole = !whole)}>
    <Icon name="whole" />{whole ? 'Close up' : 'Zoom out'}
  </button>
</div>

<style>
  .panning {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    font-size: 0.9rem;
  }
  .slider {
    display: flex;
    flex: 1 1 10rem;
  }
  .quiet {
    padding: 0;
  }
  input {
    flex: 1;
    width: 0;
    padding: 0;
    background: none;
  }
</style>
