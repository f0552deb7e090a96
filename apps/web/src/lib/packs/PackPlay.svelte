<!-- @component Plays a level of a pack. A win leads to the next level, or to the pack's ending. -->
<script lang="ts">
  import type { Puzzle } from '@tileturn/shell';
  import { nextLevel } from '@tileturn/shell/library';
  import type { PackOutline } from '@tileturn/shell/packs';
  import { goto } from '$app/navigation';
  import { packAddress } from '$lib/addresses.ts';
  import { saved } from '$lib/progress.ts';
  import SavedPlay from '$lib/saved/SavedPlay.svelte';

  let { pack, puzzle }: { pack: PackOutline & { id: string }; puzzle: Puzzle } = $props();

  const following = $derived(nextLevel(saved(), pack, puzzle.number!)?.number);
</script>

<SavedPlay
  {puzzle}
  place="Level {puzzle.number} · {pack.title}"
  back={packAddress(pack.id)}
  next={{
    label: following ? 'next level' : 'finish',
    go: () => goto(packAddress(pack.id, following)),
  }}
/>
