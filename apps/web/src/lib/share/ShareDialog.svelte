<!-- @component Gives a link to a level, with the moves if wanted. Open while it is mounted. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import type { Puzzle } from '@tileturn/shell';
  import { linkTo } from '$lib/addresses.ts';
  import Dialog from '$lib/ui/Dialog.svelte';

  let {
    puzzle,
    moves = '',
    withMoves = false,
    onclose,
  }: { puzzle: Puzzle; moves?: string; withMoves?: boolean; onclose: () => void } = $props();

  let link = $state('');
  let outcome = $state('');

  $effect(() => {
    let wanted = true;
    link = outcome = '';
    linkTo(puzzle, withMoves ? moves : '').then(
      (made) => wanted && (link = made),
      (error: Error) => (outcome = error.message),
    );
    return () => (wanted = false);
  });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      outcome = 'Copied.';
    } catch {
      outcome = 'The browser would not copy it. Select the link and copy it yourself.';
    }
  }
</script>

<Dialog title="Share this level" {onclose}>
  <p class="muted">The whole level is in the link. Nothing is uploaded.</p>
  {#if moves}
    <label class="row">
      <input type="checkbox" bind:checked={withMoves} />
      Include my {plural(moves.length, 'move')}
    </label>
  {/if}
  <input
    readonly
    aria-label="Link"
    value={link}
    onfocus={(event) => event.currentTarget.select()}
  />
  <div class="row">
    <button class="button primary" disabled={!link} onclick={copy}>Copy link</button>
    <p role="status">{outcome}</p>
  </div>
</Dialog>

<style>
  [type='checkbox'] {
    width: 24px;
    height: 24px;
    margin: 0;
  }
  [readonly] {
    font-family: var(--mono);
    font-size: 1rem;
  }
</style>
