<!-- @component The way on through a pack. Nothing once all of it is won. -->
<script lang="ts">
  import type { Standing } from '@tileturn/shell/library';
  import Icon from '$lib/ui/Icon.svelte';
  import { controlFor, type Destination } from './destination.ts';

  let { standing, to }: { standing: Standing; to: (level: number) => Destination } = $props();
</script>

{#if standing.next}
  {const { tag, attributes } = $derived(controlFor(to(standing.next.number)))}
  <svelte:element this={tag} class="button primary" {...attributes}>
    <Icon name="play" />{standing.begun ? `Continue level ${standing.next.number}` : 'Play'}
  </svelte:element>
{/if}
