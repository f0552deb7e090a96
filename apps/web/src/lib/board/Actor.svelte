<!-- @component A sprite that travels to each new cell, and turns the way it goes. -->
<script lang="ts">
  import type { Point, Sprite } from '@tileturn/core';
  import Figure from './Figure.svelte';
  import { glide } from './motion.ts';

  let { sprite }: { sprite: Sprite } = $props();

  let element: SVGGElement;
  let before: Point | undefined;
  let mirrored = $state(false);
  const x = $derived(sprite.x);
  const y = $derived(sprite.y);

  $effect(() => {
    if (before) glide(element, before, { x, y });
    if (before && before.x !== x) mirrored = x < before.x;
    before = { x, y };
  });
</script>

<g bind:this={element} transform="translate({x} {y})">
  <Figure {sprite} mirrored={mirrored && !sprite.facing} />
</g>
