<script lang="ts">
  import { freshSeed, randomJob } from '@tileturn/shell';
  import { afterNavigate, goto } from '$app/navigation';
  import { page } from '$app/state';
  import GeneratedPlay from '$lib/play/GeneratedPlay.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  const seed = (): string | undefined => page.url.searchParams.get('seed')?.trim() || undefined;
  const difficulty = (): number => Number(page.url.searchParams.get('difficulty') ?? 2);

  /** The seed goes in the address, so that a reload keeps the level. */
  function roll(replaceState: boolean): void {
    void goto(`?difficulty=${difficulty()}&seed=${freshSeed()}`, { replaceState });
  }

  afterNavigate(() => seed() || roll(true));
</script>

<GeneratedPlay
  game={params.game}
  job={() => (seed() ? randomJob(params.game, difficulty(), seed()) : undefined)}
  next={{ label: 'another', go: () => roll(false) }}
/>
