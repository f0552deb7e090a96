<!-- @component What takes the room in this browser's storage, and a way to delete any of it. -->
<script lang="ts">
  import type { HoldingKind } from '@tileturn/shell/library';
  import HoldingList from './HoldingList.svelte';

  const KINDS: Record<HoldingKind, { heading: string; consequence: string }> = {
    pack: {
      heading: 'Packs',
      consequence: 'The levels leave this browser. Your stars stay, for when you open them again.',
    },
    level: {
      heading: 'Levels played',
      consequence: 'Stars, best moves and unfinished games are deleted for good. Streaks stay.',
    },
    draft: {
      heading: 'Drafts',
      consequence: 'This cannot be undone. A pack in the making keeps its own copy.',
    },
    plan: {
      heading: 'Packs in the making',
      consequence: 'Order and lessons are deleted for good. Your drafts and your library stay.',
    },
  };
</script>

<section class="card stack" aria-labelledby="room">
  <h2 id="room">What takes the room</h2>
  <div>
    {#each Object.entries(KINDS) as [kind, words] (kind)}
      <HoldingList kind={kind as HoldingKind} {...words} />
    {/each}
  </div>
</section>
