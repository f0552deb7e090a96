<script lang="ts">
  import { goto } from '$app/navigation';
  import { levelAddress } from '$lib/addresses.ts';
  import SavedPlay from '$lib/play/SavedPlay.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  const go = (): Promise<void> => goto(levelAddress({ ...data.puzzle, number: data.nextNumber }));
</script>

<SavedPlay puzzle={data.puzzle} next={data.nextNumber ? { label: 'next level', go } : undefined} />
