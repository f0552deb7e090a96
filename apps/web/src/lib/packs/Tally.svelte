<!-- @component The stars won in a pack, of all that it holds. -->
<script lang="ts">
  import { grouped } from '@tileturn/core';
  import type { Standing } from '@tileturn/shell/library';
  import Icon from '$lib/ui/Icon.svelte';

  let { standing }: { standing: Standing } = $props();
</script>

<p>
  <Icon name="star" />{grouped(standing.stars)} / {grouped(standing.mostStars)}<span class="unseen">
    stars
  </span>
</p>

<style>
  p {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 6px;
    padding: 4px 12px 4px 8px;
    border-radius: 99px;
    background: var(--sunken);
    font-size: 0.95rem;
    font-weight: 500;
    white-space: nowrap;

    :global(svg) {
      fill: var(--gold);
      stroke: #b97400;
      stroke-width: 1.5;
    }
  }
</style>
