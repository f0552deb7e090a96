<!-- @component A button that gives the player's wins on one pack, as a file or a link for `mark`. -->
<script lang="ts">
  import type { Pack } from '@tileturn/shell/packs';
  import Icon from '$lib/ui/Icon.svelte';
  import HandInDialog from './HandInDialog.svelte';

  interface Props {
    pack: Pack;
    /** The site's address. An exported game has none, and gives a code in place of a link. */
    site?: string;
  }
  let { pack, site }: Props = $props();

  let isOpen = $state(false);
</script>

<button class="button" onclick={() => (isOpen = true)}>
  <Icon name="download" />Hand in my results
</button>
{#if isOpen}<HandInDialog {pack} {site} onclose={() => (isOpen = false)} />{/if}
