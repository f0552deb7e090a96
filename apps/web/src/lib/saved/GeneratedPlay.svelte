<!-- @component Waits for a level from the generator, then plays it. Leaving cancels the work. -->
<script lang="ts">
  import type { Puzzle } from '@tileturn/shell';
  import type { ComponentProps } from 'svelte';
  import { goto } from '$app/navigation';
  import { awaited } from '$lib/awaited.svelte.ts';
  import Notice from '$lib/ui/Notice.svelte';
  import SavedPlay from './SavedPlay.svelte';

  interface Props extends Omit<ComponentProps<typeof SavedPlay>, 'puzzle' | 'onback'> {
    /** The address that Back leads to. */
    back: string;
    /** Called in the browser only, and again when what it read has changed. */
    make: (signal: AbortSignal) => Promise<Puzzle | undefined>;
  }
  let { make, back, ...play }: Props = $props();

  const puzzle = awaited((signal) => make(signal));
</script>

{#if puzzle.value}
  <SavedPlay puzzle={puzzle.value} onback={() => goto(back)} {...play} />
{:else}
  <Notice
    title={puzzle.fault ? 'No level was made' : 'Making a level'}
    text={puzzle.fault ?? 'And proving that it can be won…'}
  >
    <a class="button" href={back}>{puzzle.fault ? 'Back' : 'Cancel'}</a>
  </Notice>
{/if}
