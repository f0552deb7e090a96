<script lang="ts">
  import type { Canvas } from '@tileturn/core';
  import type { Editing } from '@tileturn/shell/editor';
  import NumberField from './NumberField.svelte';

  let { editing, canvas }: { editing: Editing; canvas: Canvas } = $props();

  const { width, height, used } = $derived(canvas);
</script>

<section aria-labelledby="size">
  <h2 id="size">Size</h2>
  <NumberField
    label="Width"
    value={width}
    movesBoard
    onchange={(width) => editing.resize({ width, height })}
  />
  <NumberField
    label="Height"
    value={height}
    movesBoard
    onchange={(height) => editing.resize({ width, height })}
  />
  {#if used.width < width || used.height < height}
    <p class="muted">
      The level is {used.width} by {used.height}: the hatched part is blank, so the game ignores it.
    </p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4px 8px;
  }
  h2,
  p {
    grid-column: 1 / -1;
  }
  p {
    font-size: 0.9rem;
  }
</style>
