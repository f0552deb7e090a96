<!-- @component What the editor draws over the board, one unit a cell. -->
<script lang="ts">
  import type { Canvas, Point } from '@tileturn/core';
  import { findingsOf, type EditView } from '@tileturn/shell/editor';
  import AnalysisMarks from './AnalysisMarks.svelte';

  let { view, canvas, hover }: { view: EditView; canvas: Canvas; hover?: Point } = $props();

  const { width, height, used } = $derived(canvas);
  const { turn, selected, selection } = $derived(view);
  const offer = $derived(view.offers?.previewed);
  const chosen = $derived(
    selected === undefined ? undefined : canvas.cast?.placesAt(turn)[selected],
  );
</script>

{#snippet box({ x, y }: Point, kind: string)}
  <rect class={kind} x={x + 0.04} y={y + 0.04} width="0.92" height="0.92" rx="0.16" />
{/snippet}

<defs>
  <pattern id="editor-grid" width="1" height="1" patternUnits="userSpaceOnUse">
    <path class="grid" d="M0 0H1V1H0z" />
  </pattern>
  <pattern id="editor-unused" width="0.25" height="0.25" patternUnits="userSpaceOnUse">
    <path class="hatch" d="M0 .25L.25 0" />
  </pattern>
</defs>
<rect {width} {height} fill="url(#editor-grid)" />
<path d="M0 0H{width}V{height}H0zM0 0V{used.height}H{used.width}V0z" fill="url(#editor-unused)" />
<rect class="edge" {width} {height} />

<AnalysisMarks {...findingsOf(view)} />
{#if offer}
  {#each offer.cells as cell, index (index)}
    {@render box(cell, 'backing')}{@render box(cell, 'changed')}
  {/each}
{:else}
  {#if chosen}{@render box(chosen, 'chosen')}{/if}
  {#if selection}
    {#each ['backing', 'selection'] as kind (kind)}
      <rect
        class={kind}
        x={selection.x}
        y={selection.y}
        width={selection.width}
        height={selection.height}
      />
    {/each}
  {/if}
  {#if hover}{@render box(hover, 'hover')}{/if}
  <g class="cursor">{@render box(view.cursor, 'backing')}{@render box(view.cursor, 'ring')}</g>
{/if}
{#each view.parsed.problems as { at }, index (index)}
  {#if at}
    {@render box(at, 'backing')}{@render box(at, 'problem')}
    <g class="fault" transform="translate({at.x + 0.88} {at.y + 0.12})">
      <circle r="0.26" />
      <text transform="scale(0.025)" dy="5.5">!</text>
    </g>
  {/if}
{/each}

<style>
  .grid,
  .hatch,
  .edge,
  .backing,
  .ring,
  .changed {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .grid,
  .hatch,
  .edge {
    stroke: var(--ink);
    stroke-width: 0.03;
    opacity: 0.35;
  }
  .grid {
    opacity: 0.13;
  }
  .backing {
    stroke: var(--surface);
    stroke-width: 0.18;
  }
  .ring,
  .changed {
    stroke: var(--accent);
    stroke-width: 0.09;
  }
  .changed {
    animation: beat 600ms infinite alternate;
  }
  .chosen,
  .selection {
    fill: var(--accent);
    fill-opacity: 0.14;
    stroke: var(--accent);
    stroke-width: 0.08;
    stroke-dasharray: 0.2 0.14;
  }
  .hover {
    fill: var(--ink);
    opacity: 0.16;
  }
  .problem {
    fill: color-mix(in srgb, var(--bad) 30%, transparent);
    stroke: var(--bad);
    stroke-width: 0.08;
  }
  .fault {
    fill: var(--page);
    font-size: 16px;
    font-weight: 600;
    text-anchor: middle;

    circle {
      fill: var(--bad);
    }
  }
  @keyframes beat {
    to {
      stroke-width: 0.2;
    }
  }
</style>
