<script lang="ts">
  import type { Puzzle } from '@tileturn/shell';
  import { levelIn, type Pack } from '@tileturn/shell/packs';

  import { packAddress, query } from '$lib/addresses.ts';
  import AddedPack from '$lib/packs/AddedPack.svelte';
  import PackLevelPage from '$lib/packs/PackLevelPage.svelte';
  import Notice from '$lib/ui/Notice.svelte';

  function levelOf(pack: Pack): Puzzle | Error {
    try {
      return levelIn(pack, Number(query('number') ?? 1));
    } catch (error) {
      return error as Error;
    }
  }
</script>

<AddedPack>
  {#snippet children(pack)}
    {const level = $derived(levelOf(pack))}
    {#if level instanceof Error}
      <Notice title="This level did not open" text={level.message}>
        <a class="button" href={packAddress(pack.id)}>All levels</a>
      </Notice>
    {:else}
      <PackLevelPage {pack} puzzle={level} />
    {/if}
  {/snippet}
</AddedPack>
