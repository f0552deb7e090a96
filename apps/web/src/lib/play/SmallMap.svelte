<!-- @component The whole level in a corner of the board, with a frame round the part in sight. -->
<script lang="ts">
  import { HIT_NOW, type Cell, type Point, type Scene, type Size } from '@tileturn/core';
  import type { Framing } from '$lib/board/framing.ts';
  import { regionOf, runs } from '$lib/board/shapes.ts';

  interface Props {
    scene: Scene;
    framing: Framing;
    /** The board's box, in pixels. */
    room: Size;
    onclick: () => void;
  }
  let { scene, framing, room, onclick }: Props = $props();

  /** In pixels. */
  const LARGEST_CELL = 5;
  const SHORTEST_SIDE = 16;
  /** The map makes way when the player comes within this many cells. */
  const CLEARANCE = 2.5;

  const { box, scale } = $derived(framing);
  const all = $derived({ x: 0, y: 0, width: scene.width, height: scene.height });
  const cell = $derived(
    Math.min(LARGEST_CELL, (0.45 * room.width) / all.width, (0.28 * room.height) / all.height),
  );
  const width = $derived(Math.max(SHORTEST_SIDE, cell * all.width));
  const height = $derived(Math.max(SHORTEST_SIDE, cell * all.height));
  const inTheWay = $derived(
    (scene.focus.x - box.x + CLEARANCE) * scale > room.width - width &&
      (scene.focus.y - box.y - CLEARANCE + 1) * scale < height,
  );

  const picture = $derived(scene.look(all));
  const cellsWhere = (test: (cell: Cell) => unknown): string =>
    runs(all, regionOf(picture, test), 0);
  const spritesOf = (role: string): Point[] =>
    picture.sprites.filter(({ piece }) => piece.role === role);
  const dots = (points: readonly Point[]): string =>
    points.map(({ x, y }) => `M${x + 0.5} ${y + 0.5}h0`).join('');
</script>

<!-- The "Whole level" button does the same for the keyboard. -->
<svg
  class={['small-map', { low: inTheWay }]}
  {width}
  {height}
  viewBox="0 0 {all.width} {all.height}"
  preserveAspectRatio="none"
  aria-hidden="true"
  {onclick}
>
  <path class="danger" d={cellsWhere(({ danger }) => danger & HIT_NOW)} />
  <path class="solid" d={cellsWhere(({ piece }) => piece.role === 'solid')} />
  <rect {...framing.shown} />
  {#each ['prize', 'aid', 'enemy'] as role (role)}
    <path class="dot {role}" d={dots(spritesOf(role))} />
  {/each}
  <path class="dot goal" d={dots(scene.goal ? [scene.goal] : [])} />
  <path class="dot player" d={dots([scene.focus])} />
</svg>

<style>
  svg {
    position: absolute;
    top: 6px;
    right: 6px;
    box-sizing: content-box;
    padding: 3px;
    border: 1px solid var(--muted);
    border-radius: 6px;
    background: var(--surface);
    fill: none;
    overflow: visible;
    cursor: zoom-out;
    forced-color-adjust: none;

    &.low {
      inset: auto auto 6px 6px;
    }
  }
  .danger {
    stroke: var(--hit-now);
    opacity: 0.25;
  }
  .solid {
    stroke: var(--muted);
    opacity: 0.6;
  }
  rect,
  .dot {
    vector-effect: non-scaling-stroke;
  }
  rect {
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  .dot {
    stroke-width: 4;
    stroke-linecap: round;
  }
  .prize {
    stroke: var(--hit-next);
  }
  .aid {
    stroke: var(--accent);
  }
  .enemy {
    stroke: var(--hit-now);
  }
  .goal {
    stroke: var(--good);
    stroke-width: 6;
    stroke-linecap: square;
  }
  .player {
    stroke: var(--route);
    stroke-width: 8;
  }
</style>
