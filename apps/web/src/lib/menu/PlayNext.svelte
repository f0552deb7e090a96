<script lang="ts">
  import { levelAddress } from '$lib/addresses.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Standing } from './standing.ts';

  let { game, standing }: { game: string; standing: Standing } = $props();
</script>

<a class="button primary" href={levelAddress({ game, number: standing.next })}>
  <Icon name="play" />{standing.begun ? `Continue level ${standing.next}` : 'Play'}
</a>
