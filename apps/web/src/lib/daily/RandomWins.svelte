<script lang="ts">
  import { grouped, plural } from '@tileturn/core';
  import { randomWins } from '@tileturn/shell/daily';
  import { saved } from '$lib/progress.ts';

  let { game, difficulty }: { game: string; difficulty?: number } = $props();

  const here = $derived(
    difficulty && `, ${grouped(randomWins(saved(), game, difficulty))} at difficulty ${difficulty}`,
  );
</script>

<p>{plural(randomWins(saved(), game), 'random level')} won{here}.</p>
