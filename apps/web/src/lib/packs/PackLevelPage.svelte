<!-- @component The site's page of a level in a pack. -->
<script lang="ts">
  import type { Puzzle } from '@tileturn/shell';
  import type { PackOutline } from '@tileturn/shell/packs';
  import { goto } from '$app/navigation';
  import { packAddress } from '$lib/addresses.ts';
  import PackPlay from './PackPlay.svelte';

  let { pack, puzzle }: { pack: PackOutline & { id: string }; puzzle: Puzzle } = $props();
</script>

<PackPlay
  {pack}
  {puzzle}
  onback={() => goto(packAddress(pack.id), { state: { fromLevel: puzzle.number } })}
  onnext={(level) => goto(packAddress(pack.id, level))}
/>
