<!-- @component Rows of levels, of which a long list shows only the first until asked. -->
<script lang="ts" generics="Item">
  import { grouped } from '@tileturn/core';
  import type { Snippet } from 'svelte';

  let { items, row }: { items: readonly Item[]; row: Snippet<[Item]> } = $props();

  let shown = $state(6);
</script>

<ul class="columns">
  {#each items.slice(0, shown) as item, index (index)}<li>{@render row(item)}</li>{/each}
</ul>
{#if items.length > shown}
  <p>
    <button class="button" onclick={() => (shown *= 10)}>
      Show more ({grouped(items.length - shown)} left)
    </button>
  </p>
{/if}
