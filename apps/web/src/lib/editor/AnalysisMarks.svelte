<!-- @component The solver's findings on the board, one unit a cell. Each kind is one path. -->
<script lang="ts">
  import type { Point } from '@tileturn/core';
  import type { Trap } from '@tileturn/shell/analysis';
  import type { Findings } from '@tileturn/shell/editor';

  interface Props extends Partial<Omit<Findings, 'traps'>> {
    traps?: readonly Pick<Trap, 'from' | 'to'>[];
  }
  let {
    route = [],
    idle = [],
    lostCoins = [],
    traps = [],
    reach = [],
    blockers = [],
  }: Props = $props();

  /** A climb goes up and then over, and a drop over and then down. */
  const stepTo = (from: Point, { x, y }: Point): string =>
    y < from.y ? `V${y}H${x}` : `H${x}V${y}`;

  const each = (cells: readonly Point[], shape: string): string =>
    cells.map(({ x, y }) => `M${x} ${y}${shape}`).join('');

  const RING = 'm-.56 0a.56.56 0 101.12 0 .56.56 0 10-1.12 0';

  const paths = $derived({
    solution: route
      .map((cell, turn) => (turn === 0 ? `M${cell.x} ${cell.y}` : stepTo(route[turn - 1]!, cell)))
      .join(''),
    'trap-way': traps.map(({ from, to }) => `M${from.x} ${from.y}${stepTo(from, to)}`).join(''),
    trap: each(
      traps.map(({ to }) => to),
      'm0-.2l.2.34h-.4z',
    ),
    idle: each(idle, RING),
    blocker: each(blockers, RING),
    lost: each(lostCoins, 'm-.3-.3l.6.6m0-.6l-.6.6'),
  });

  const reached = $derived(reach.map(({ x, y, width }) => `M${x - 0.5} ${y}h${width}`).join(''));
</script>

<g transform="translate(0.5 0.5)">
  {#if reached}<path class="reach" d={reached} />{/if}
  {#each Object.entries(paths) as [kind, d] (kind)}
    {#if d}
      {#if kind !== 'trap-way'}<path class="backing" {d} />{/if}
      <path class={kind} {d} />
    {/if}
  {/each}
</g>

<style>
  g {
    fill: none;
    stroke: var(--bad);
    stroke-width: 0.09;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .backing {
    stroke: var(--surface);
    stroke-width: 0.17;
  }
  .solution {
    stroke: var(--good);
  }
  .trap {
    fill: var(--bad);
  }
  .trap-way {
    stroke-width: 0.07;
    stroke-dasharray: 0.01 0.14;
  }
  .idle {
    stroke: var(--ink);
    stroke-dasharray: 0.12 0.173;
  }
  .reach {
    stroke: var(--route);
    stroke-width: 1;
    stroke-linecap: butt;
    opacity: 0.34;
  }
</style>
