<!-- @component What is drawn over the board to guide the player: landings, hints and the cursor. In cell coordinates. -->
<script lang="ts">
  import type { Input, Point } from '@tileturn/core';
  import type { PlayView } from '@tileturn/shell/play';
  import { cornerBetween } from '$lib/board/motion.ts';
  import { line } from '$lib/board/shapes.ts';

  let { view }: { view: PlayView } = $props();

  const OFFSETS: Partial<Record<Input, Point>> = {
    left: { x: -1, y: 0 },
    right: { x: 1, y: 0 },
    down: { x: 0, y: 1 },
  };

  const { hint, landings, scene, cursor } = $derived(view);

  /** A line that climbs and falls as the player would. */
  function trail(points: readonly Point[]): string {
    return line(
      points.flatMap((point, index) =>
        index ? [cornerBetween(points[index - 1]!, point), point] : point,
      ),
    );
  }

  /** Puts an icon's grid of 24 in the middle of a cell. */
  const iconAt = ({ x, y }: Point, size: number): string =>
    `translate(${x + 0.5} ${y + 0.5}) scale(${size / 24}) translate(-12 -12)`;
</script>

{#each landings as { input, fatal, ...at } (input)}
  <g class={['landing', { fatal }]} data-landing="{input} {at.x} {at.y}">
    {#if at.y !== scene.focus.y}<path d={trail([scene.focus, at])} />{/if}
    <g transform={iconAt({ x: at.x, y: Math.min(at.y, scene.height - 1) }, 0.42)}>
      <circle cx="12" cy="12" r="16" />
      <use href="#icon-{fatal ? 'close' : input}" />
    </g>
  </g>
{/each}

{#if hint}
  <g class={['hint', hint.step]}>
    {#if hint.route}<path class="way" d={trail(hint.route)} />{/if}
    {#each hint.marks as { x, y } (`${x} ${y}`)}
      <circle class="ring" cx={x + 0.5} cy={y + 0.5} r="0.66" />
      <circle class="mark" cx={x + 0.5} cy={y + 0.5} r="0.66" />
    {/each}
    {#if hint.input}
      {const { x, y } = $derived(OFFSETS[hint.input] ?? { x: 0, y: -1 })}
      <g class="input" transform={iconAt({ x: scene.focus.x + x, y: scene.focus.y + y }, 0.6)}>
        <circle cx="12" cy="12" r="16" />
        <use href="#icon-{hint.input}" />
      </g>
    {/if}
  </g>
{/if}

{#if cursor}
  <g class="cursor" transform="translate({cursor.x} {cursor.y})">
    <rect width="1" height="1" rx="0.12" />
    <rect width="1" height="1" rx="0.12" />
  </g>
{/if}

<style>
  /* Light on dark, so that it shows on any cell. */
  .cursor {
    fill: none;
    stroke: #000;
    stroke-width: 0.24;

    rect + rect {
      stroke: #fff;
      stroke-width: 0.1;
    }
  }
  .landing,
  .hint {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .landing {
    --ink: var(--route);
    stroke: var(--ink);
    stroke-width: 3.4;
    opacity: 0.8;

    &.fatal {
      --ink: var(--hit-now);
    }
    path {
      stroke-width: 0.09;
      stroke-dasharray: 0 0.2;
    }
    circle {
      fill: var(--surface);
      stroke-width: 2;
    }
  }
  .hint {
    --ink: var(--gold);
    stroke: #2b2447;

    &.loss {
      --ink: #ff4560;
    }
  }
  .way {
    stroke: light-dark(#b97400, var(--gold));
    stroke-width: 0.14;
    stroke-dasharray: 0.2 0.25;
  }
  .ring {
    stroke-width: 0.22;
  }
  .mark {
    stroke: var(--ink);
    stroke-width: 0.13;
  }
  .input {
    stroke-width: 2.6;

    circle {
      fill: var(--gold);
    }
  }
</style>
