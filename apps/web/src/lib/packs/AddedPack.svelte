<!-- @component Finds the library's pack that the address names, or says that it is not here. -->
<script lang="ts">
  import { addedPack } from '@tileturn/shell/library';
  import type { Pack } from '@tileturn/shell/packs';
  import type { Snippet } from 'svelte';
  import { browser } from '$app/environment';
  import { at, query } from '$lib/addresses.ts';
  import { saved } from '$lib/progress.ts';
  import Notice from '$lib/ui/Notice.svelte';

  let { children }: { children: Snippet<[Pack]> } = $props();

  const pack = $derived(addedPack(saved(), query('id') ?? ''));
</script>

{#if pack}
  {@render children(pack)}
{:else if browser}
  <Notice
    title="This pack is not in your library"
    text="This address works only where the pack has been opened. Ask its maker for the file, or for the link that Share gives."
  >
    <a class="button" href={at('packs/')}>All packs</a>
  </Notice>
{/if}
