<!-- @component The way on through a pack. Nothing once all of it is won. -->
<script lang="ts">
  import type { Standing } from '@tileturn/shell/library';
  import { packAddress } from '$lib/addresses.ts';
  import Icon from '$lib/ui/Icon.svelte';

  let { pack, standing }: { pack: string; standing: Standing } = $props();
</script>

{#if standing.next}
  <a class="button primary" href={packAddress(pack, standing.next.number)}>
    <Icon name="play" />{standing.begun ? `Continue level ${standing.next.number}` : 'Play'}
  </a>
{/if}
