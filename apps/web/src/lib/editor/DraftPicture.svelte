<!-- @component A draft as a small picture, whether or not it loads. A large one shows its start. -->
<script lang="ts">
  import type { Scene, Size } from '@tileturn/core';
  import { gameById, type Draft } from '@tileturn/shell';
  import { follow } from '@tileturn/shell/play';
  import Still from '$lib/board/Still.svelte';
  import { whenInSight } from '$lib/packs/in-sight.ts';

  /** `shape` is width over height. */
  let { draft, shape = 1.75 }: { draft: Draft; shape?: number } = $props();

  const LARGEST: Size = { width: 60, height: 32 };

  let seen = $state(false);

  async function sceneOf({ game, files }: Draft): Promise<Scene | undefined> {
    const whole = (await gameById(game).editor()).parse(files).canvas?.scene(0);
    if (!whole) return undefined;
    const { x, y, width, height } = follow(whole, whole.focus, LARGEST);
    const { cells, sprites } = whole.look({ x, y, width, height });
    const moved = sprites.map((sprite) => ({ ...sprite, x: sprite.x - x, y: sprite.y - y }));
    return { ...whole, width, height, look: () => ({ cells, sprites: moved }) };
  }
</script>

<div data-game={draft.game} style:aspect-ratio={shape} {@attach whenInSight(() => (seen = true))}>
  {#if seen}
    {#await sceneOf(draft) then scene}
      {#if scene}<Still {scene} game={draft.game} {shape} />{/if}
    {/await}
  {/if}
</div>

<style>
  div {
    width: 100%;
    overflow: hidden;
    background: var(--backdrop);
  }
</style>
