<!-- @component The level as classic files and as an image, and what the original program lacks. -->
<script lang="ts">
  import type { Classic, Game, Scene } from '@tileturn/core';
  import { onDestroy } from 'svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { imageOf } from './image.ts';

  interface Props {
    game: Game;
    title: string;
    classic: Classic;
    scene: Scene;
  }
  let { game, title, classic, scene }: Props = $props();

  const extras = $derived(classic.extras());

  const addresses: string[] = [];
  onDestroy(() => addresses.forEach((address) => URL.revokeObjectURL(address)));

  function addressOf(blob: Blob): string {
    addresses.push(URL.createObjectURL(blob));
    return addresses.at(-1)!;
  }

  const files = $derived(
    classic.files().map((text) => addressOf(new Blob([text], { type: 'text/plain' }))),
  );
  let image = $state.raw<Promise<string>>();
  $effect(() => {
    // Drawing it mounts a component, which cannot be done in the middle of an update.
    const shown = scene;
    image = Promise.resolve().then(async () => addressOf(await imageOf(game.id, shown)));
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
    <a class="button primary" href={files[index]} download="{part}.txt">
      <Icon name="download" />{part}.txt
    </a>
  {/each}
</div>
{#await image then address}
  {#if address}
    <img src={address} alt="The level, as it will be saved" />
    <a class="button" href={address} download="{title}.png">
      <Icon name="download" />Save as image
    </a>
  {/if}
{:catch error}
  <p class="muted">{(error as Error).message}</p>
{/await}

<style>
  ul {
    margin: 4px 0 0;
  }
  img {
    justify-self: center;
    max-width: 100%;
    max-height: 40dvh;
    border-radius: var(--radius);
  }
</style>
