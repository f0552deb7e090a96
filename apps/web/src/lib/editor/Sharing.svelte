<!-- @component The share dialog, after a word of warning unless the level is known to be winnable. -->
<script lang="ts">
  import type { Puzzle } from '@tileturn/shell';
  import { sharingWarning, type EditView } from '@tileturn/shell/editor';
  import ShareDialog from '$lib/share/ShareDialog.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { puzzle, view, onclose }: { puzzle: Puzzle; view: EditView; onclose: () => void } = $props();

  let insisted = $state(false);
  const warning = $derived(sharingWarning(view));
</script>

{#if insisted || !warning}
  <ShareDialog {puzzle} {onclose} />
{:else}
  <Dialog title={warning.headline} {onclose}>
    <p>{warning.detail}</p>
    <div class="row">
      <button class="button primary" onclick={onclose}>Keep editing</button>
      <button class="button" onclick={() => (insisted = true)}>Share anyway</button>
    </div>
  </Dialog>
{/if}
