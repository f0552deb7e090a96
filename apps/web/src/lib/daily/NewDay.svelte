<!-- @component Offers today's level over an older one. It takes no keys, as a game may be going on. -->
<script lang="ts">
  import { dailyAddress } from '$lib/addresses.ts';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { currentDate } from './today.ts';

  let { game, onclose }: { game: string; onclose: () => void } = $props();
</script>

<div class="card row" role="status">
  <a class="button primary" href={dailyAddress(game, currentDate())}>Play today’s new level</a>
  <IconButton icon="close" label="Not now" onclick={onclose} />
</div>

<style>
  div {
    position: fixed;
    z-index: 20;
    inset: 0.25rem 0 auto;
    width: fit-content;
    margin-inline: auto;
    padding: 0.25rem;
    flex-wrap: nowrap;
  }
</style>
