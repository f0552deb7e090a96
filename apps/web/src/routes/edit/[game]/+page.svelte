<script lang="ts">
  import { gameById } from '@tileturn/shell';
  import Workshop from '$lib/editor/Workshop.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  const game = $derived(gameById(params.game));
</script>

<svelte:head><title>{game.title} editor · Tileturn</title></svelte:head>

{#key game}<Workshop {game} />{/key}
