<script lang="ts">
  import { gameById } from '@tileturn/shell';
  import EditorPage from '$lib/editor/EditorPage.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  const game = $derived(gameById(params.game));
</script>

<svelte:head>
  <title>{game.title} editor · Tileturn</title>
</svelte:head>

{#key game}<EditorPage {game} />{/key}
