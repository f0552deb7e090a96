<!-- @component What a link holds, as a game for another page's frame. Nothing joins the library. -->
<script lang="ts">
  import { packOfLevel } from '@tileturn/shell/export';
  import { openLink } from '@tileturn/shell/links';
  import { awaited } from '$lib/awaited.svelte.ts';
  import Notice from '$lib/ui/Notice.svelte';
  import { openingLevel } from './opening-level.ts';
  import Standalone from './Standalone.svelte';

  let { link }: { link: string } = $props();

  const game = awaited(async () => {
    const opened = await openLink(link);
    return 'pack' in opened ? opened : { pack: packOfLevel(opened.puzzle), theirs: opened.moves };
  });
  let level = $derived(game.value ? openingLevel(game.value.pack) : 0);
</script>

{#if game.value}
  <Standalone {...game.value} bind:level />
{:else if game.fault}
  <Notice title="This game did not open" text={game.fault}>
    <p class="muted">Its page needs the whole of the embed code that Share gives.</p>
  </Notice>
{/if}
