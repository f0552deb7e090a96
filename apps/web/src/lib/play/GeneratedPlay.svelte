<!-- @component Generates a level in the worker, then plays it. Leaving cancels the work. -->
<script lang="ts">
  import type { Job, Puzzle } from '@tileturn/shell';
  import { gameAddress } from '$lib/addresses.ts';
  import { run } from '$lib/jobs.ts';
  import Notice from '$lib/ui/Notice.svelte';
  import SavedPlay from './SavedPlay.svelte';

  interface Props {
    game: string;
    /** Called in the browser only, as it may read the date or the address. */
    job: () => Extract<Job, { kind: 'generate' }> | undefined;
    next?: { label: string; go: () => void };
  }
  let { game, job, next }: Props = $props();

  let puzzle = $state.raw<Puzzle>();
  let fault = $state('');

  $effect(() => {
    const work = new AbortController();
    const wanted = job();
    puzzle = undefined;
    fault = '';
    if (!wanted) return;
    run(wanted, work.signal).then(
      (made) => (puzzle = made),
      (error: Error) => work.signal.aborted || (fault = error.message),
    );
    return () => work.abort();
  });
</script>

{#if puzzle}
  <SavedPlay {puzzle} {next} />
{:else}
  <Notice
    title={fault ? 'No level was made' : 'Making a level'}
    text={fault || 'And proving that it can be won…'}
  >
    <a class="button" href={gameAddress(game)}>{fault ? 'All levels' : 'Cancel'}</a>
  </Notice>
{/if}
