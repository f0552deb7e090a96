<!-- @component What the editor draws over the board, one unit a cell. -->
<script lang="ts">
  import type { Canvas, Point } from '@tileturn/core';
  import type { EditView } from '@tileturn/shell/editor';

  let { view, canvas, hover }: { view: EditView; canvas: Canvas; hover?: Point } = $props();

  const { width, height, used } = $derived(canvas);
  const { turn, verdict, showSolution } = $derived(view);
  const places = $derived(canvas.cast?.placesAt(turn) ?? []);
  const solved = $derived(verdict.result === 'solved' ? verdict : undefined);

  /** A climb goes up and then over, and a drop over and then down. */
  const solution = $derived(
    (showSolution ? solved?.path : undefined)
      ?.map(({ x, y }, index, path) => {
        if (index === 0) return `M${x} ${y}`;
        return y < path[index - 1]!.y ? `V${y}H${x}` : `H${x}V${y}`;
      })
      .join(''),
  );
  /** One path, as there can be thousands. */
  const crosses = $derived(
    solved?.measures?.lostCoins
      .map(({ x, y }) => `M${x - 0.3} ${y - 0.3}l.6.6m0-.6l-.6.6`)
      .join(''),
  );
</script>

{#snippet box({ x, y }: Point, kind: string)}
  <rect class={kind} x={x + 0.04} y={y + 0.04} width="0.92" height="0.92" rx="0.16" />
{/snippet}

{#snippet badge({ x, y }: Point, kind: string, text: string | number)}
  <g class="badge {kind}" transform="translate({x + 0.12} {y + 0.12})">
    <circle r="0.26" />
    <text transform="scale(0.025)" dy="5.5">{text}</text>
  </g>
{/snippet}

{#snippet line(d: string, kind: string)}
  <g transform="translate(0.5 0.5)"><path class="halo" {d} /><path class={kind} {d} /></g>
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

{#if solution}{@render line(solution, 'solution')}{/if}
{#if crosses}{@render line(crosses, 'lost')}{/if}
{#if hover}{@render box(hover, 'hover')}{/if}
<g class="cursor">{@render box(view.cursor, 'halo')}{@render box(view.cursor, 'ring')}</g>
{#each places as place, index (index)}
  {#if place}{@render badge(place, index === view.selected ? 'chosen' : '', index + 1)}{/if}
{/each}
{#each view.parsed.problems as { at }, index (index)}
  {#if at}
    {@render box(at, 'problem')}
    {@render badge({ x: at.x + 0.76, y: at.y }, 'wrong', '!')}
  {/if}
{/each}

<style>
  .grid,
  .hatch,
  .edge,
  .halo,
  .ring,
  .solution,
  .lost {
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
  .halo {
    stroke: var(--surface);
    stroke-width: 0.18;
  }
  .ring {
    stroke: var(--accent);
    stroke-width: 0.09;
  }
  .solution {
    stroke: var(--good);
    stroke-width: 0.1;
  }
  .lost {
    stroke: var(--bad);
    stroke-width: 0.1;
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
  .badge {
    --face: var(--ink);
    fill: var(--page);
    font-size: 16px;
    font-weight: 600;
    text-anchor: middle;

    circle {
      fill: var(--face);
    }
    &.chosen {
      --face: var(--accent);
    }
    &.wrong {
      --face: var(--bad);
    }
  }
</style>
