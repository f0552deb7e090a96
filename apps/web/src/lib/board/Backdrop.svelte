<!-- @component All of a picture but its sprites, which go in `children`. In cell coordinates. -->
<script lang="ts">
  import { HIT_NEXT, HIT_NOW, type Picture, type Piece, type View } from '@tileturn/core';
  import type { Snippet } from 'svelte';
  import { lookOf } from '$lib/art/looks.ts';
  import Art from './Art.svelte';
  import { outline, regionOf } from './shapes.ts';
  import Terrain from './Terrain.svelte';

  interface Props {
    game: string;
    picture: Picture;
    /** What `picture` covers. */
    view: View;
    /** The board's height; scenery stands on its bottom edge. */
    height: number;
    children: Snippet;
  }
  let { game, picture, view, height, children }: Props = $props();

  const SCENERY_WIDTH = 32;

  const stretches = $derived.by(() => {
    const first = Math.floor(view.x / SCENERY_WIDTH) - 1;
    const length = Math.ceil((view.x + view.width) / SCENERY_WIDTH) + 1 - first;
    return Array.from({ length }, (_, index) => (first + index) * SCENERY_WIDTH);
  });

  const { solids, fixtures } = $derived.by(() => {
    const solids: Piece[] = [];
    const fixtures: { piece: Piece; at: string }[] = [];
    picture.cells.forEach((row, y) =>
      row.forEach(({ piece }, x) => {
        if (piece.role === 'open') return;
        if (piece.role !== 'solid') fixtures.push({ piece, at: `${view.x + x} ${view.y + y}` });
        else if (!solids.includes(piece)) solids.push(piece);
      }),
    );
    return { solids, fixtures };
  });

  function danger(flag: number): string {
    const hit = regionOf(picture, (cell) => cell.danger & flag);
    return outline(view, hit, 0.16);
  }
</script>

{#snippet scenery(layer: string)}
  {#each stretches as x (x)}<use class="scenery" href="#{layer}-{game}" {x} y={height} />{/each}
{/snippet}

{@render scenery('behind')}
<rect class="field" x={view.x} y={view.y} width={view.width} height={view.height} rx="0.1" />
<g class="danger">
  <path class="hit-next" d={danger(HIT_NEXT)} />
  <path class="hit-now" d={danger(HIT_NOW)} />
</g>
{#each solids as piece (piece.id)}
  <Terrain {piece} {picture} {view} rounding={lookOf(game).rounding} />
{/each}
{#each fixtures as { piece, at } (at)}
  <g transform="translate({at}) scale(0.025)"><Art {piece} /></g>
{/each}
{@render children()}
{@render scenery('before')}
