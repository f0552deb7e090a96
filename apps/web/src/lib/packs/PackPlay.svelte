<!-- @component Plays a level of a pack. A win leads to the next level, or to the pack's ending. -->
<script lang="ts">
  import { describeSkip, nextLevel } from '@tileturn/shell/library';
  import type { PackOutline } from '@tileturn/shell/packs';
  import type { ComponentProps } from 'svelte';
  import { saved } from '$lib/progress.ts';
  import SavedPlay from '$lib/saved/SavedPlay.svelte';

  interface Props extends Omit<ComponentProps<typeof SavedPlay>, 'next'> {
    pack: PackOutline;
    /** With no level, the pack is finished. */
    onnext: (level: number | undefined) => void;
  }
  let { pack, puzzle, onnext, ...play }: Props = $props();

  const following = $derived(nextLevel(saved(), pack, puzzle.number!)?.number);
  const note = $derived(
    following ? describeSkip(saved(), pack, puzzle.number!, following) : undefined,
  );
</script>

<SavedPlay
  {puzzle}
  place="Level {puzzle.number} · {pack.title}"
  next={{ label: following ? 'next level' : 'finish', note, go: () => onnext(following) }}
  {...play}
/>
