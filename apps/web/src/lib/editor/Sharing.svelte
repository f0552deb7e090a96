<!-- @component The share dialog, after a word of warning unless the level is known to be winnable. -->
<script lang="ts">
  import type { Puzzle } from '@tileturn/shell';
  import type { Verdict } from '@tileturn/shell/editor';
  import ShareDialog from '$lib/share/ShareDialog.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { wordingOf } from './verdicts.ts';

  let { puzzle, verdict, onclose }: { puzzle: Puzzle; verdict: Verdict; onclose: () => void } =
    $props();

  let insisted = $state(false);
  const { headline, detail, tone } = $derived(wordingOf(verdict));
</script>

{#if insisted || tone === 'good'}
  <ShareDialog {puzzle} {onclose} />
{:else}
  <Dialog title={headline} {onclose}>
    <p>{detail} Whoever gets the link may try in vain.</p>
    <div class="row">
      <button class="button primary" onclick={onclose}>Keep editing</button>
      <button class="button" onclick={() => (insisted = true)}>Share anyway</button>
    </div>
  </Dialog>
{/if}
