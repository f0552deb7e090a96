<!-- @component A small picture of a level. One that is missing or too large to make out is blank. -->
<script lang="ts">
  import { gameById, type Puzzle } from '@tileturn/shell';
  import Still from '$lib/board/Still.svelte';
  import Icon from '$lib/ui/Icon.svelte';

  interface Props {
    level: Pick<Puzzle, 'game' | 'files'> | undefined;
    /** Width over height. */
    shape: number;
  }
  let { level, shape }: Props = $props();

  const MOST_CELLS = 4000;

  const scene = $derived.by(() => {
    if (!level || level.files.some(({ length }) => length > MOST_CELLS)) return undefined;
    const game = gameById(level.game);
    const scene = game.scene(game.load(...level.files));
    return scene.width * scene.height <= MOST_CELLS ? scene : undefined;
  });
</script>

{#if level && scene}
  <Still game={level.game} {scene} {shape} />
{:else}
  <div class="muted" style:aspect-ratio={shape}>
    {#if level}<Icon name="whole" />{/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    place-items: center;
    background: var(--sunken);
  }
</style>
