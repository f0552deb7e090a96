<!-- @component The level's classic files, and what in them the original program lacks. -->
<script lang="ts">
  import type { Classic, Game } from '@tileturn/core';
  import Icon from '$lib/ui/Icon.svelte';

  let { game, classic }: { game: Game; classic: Classic } = $props();

  const extras = $derived(classic.extras());
  const addresses = $derived(
    classic.files().map((text) => URL.createObjectURL(new Blob([text], { type: 'text/plain' }))),
  );
  $effect(() => {
    const made = addresses;
    return () => made.forEach((address) => URL.revokeObjectURL(address));
  });
</script>

{#if extras.length > 0}
  <div>
    <p>Tileturn reads this level, but it uses what the original {game.title} lacks:</p>
    <ul>
      {#each extras as extra (extra)}<li>{extra}</li>{/each}
    </ul>
  </div>
{:else}
  <p>Plain text, for Tileturn and for the original {game.title}.</p>
{/if}
<div class="row">
  {#each game.parts as part, index (part)}
    <a class="button primary" href={addresses[index]} download="{part}.txt">
      <Icon name="download" />{part}.txt
    </a>
  {/each}
</div>

<style>
  ul {
    margin: 4px 0 0;
  }
</style>
