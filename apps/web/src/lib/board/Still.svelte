<!-- @component A small scene as a picture: whole, at rest, and drawn without script. -->
<script lang="ts">
  import type { Point, Scene } from '@tileturn/core';
  import { lookOf } from '$lib/art/looks.ts';
  import Figure from './Figure.svelte';
  import Backdrop from './Backdrop.svelte';
  import { line } from './shapes.ts';

  interface Props {
    scene: Scene;
    game: string;
    /** Width over height. */
    shape: number;
    /** Cells to draw an arrow through. */
    trail?: readonly Point[];
  }
  let { scene, game, shape, trail }: Props = $props();

  const view = $derived({ x: 0, y: 0, width: scene.width, height: scene.height });
  const picture = $derived(scene.look(view));
  const width = $derived(Math.max(scene.width + 1, (scene.height + 1) * shape));
  const height = $derived(width / shape);
  const top = $derived((scene.height - height) * lookOf(game).headroom);
</script>

<svg
  data-game={game}
  viewBox="{(scene.width - width) / 2} {top} {width} {height}"
  aria-hidden="true"
>
  <Backdrop {game} {picture} {view} height={scene.height}>
    {#if trail}<path class="route" d={line(trail)} marker-end="url(#arrowhead)" />{/if}
    {#each picture.sprites as sprite (sprite.id)}
      <g transform="translate({sprite.x} {sprite.y})"><Figure {sprite} /></g>
    {/each}
  </Backdrop>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    background: var(--backdrop);
    forced-color-adjust: none;

    :global(.figure) {
      animation: none;
    }
  }
</style>
