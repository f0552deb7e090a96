<script lang="ts">
  import { browser } from '$app/environment';
  import { goto } from '$app/navigation';
  import { levelAddress } from '$lib/addresses.ts';
  import { carriedLevel, levelIn } from '$lib/play/carried-level.ts';
  import SavedPlay from '$lib/play/SavedPlay.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  let level = $state.raw(browser ? carriedLevel() : null);
  const number = $derived(Number(params.number));
  const puzzle = $derived(
    level?.puzzle.game === params.game && level.puzzle.number === number ? level.puzzle : undefined,
  );

  $effect(() => {
    if (puzzle) return;
    import('@tileturn/shell/campaigns').then(
      ({ campaign }) => (level = levelIn(campaign(params.game), number)),
      () => location.reload(),
    );
  });

  const go = (): Promise<void> => goto(levelAddress({ game: params.game, number: number + 1 }));
</script>

<SavedPlay {puzzle} next={level?.isLast ? undefined : { label: 'next level', go }} />
