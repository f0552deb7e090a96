<script lang="ts">
  import { packFileName, writePack, type Pack } from '@tileturn/shell/packs';
  import { download } from '$lib/download.ts';
  import Icon from '$lib/ui/Icon.svelte';

  interface Props {
    /** Called at the click. */
    pack: () => Pack;
    primary?: boolean;
    disabled?: boolean;
  }
  let { pack, primary = false, disabled = false }: Props = $props();

  let fault = $state('');

  function onclick(): void {
    fault = '';
    try {
      const made = pack();
      download(packFileName(made), writePack(made));
    } catch (error) {
      fault = (error as Error).message;
    }
  }
</script>

<button class={['button', { primary }]} {disabled} {onclick}>
  <Icon name="download" />Download
</button>
{#if fault}<p class="bad" role="alert">{fault}</p>{/if}
