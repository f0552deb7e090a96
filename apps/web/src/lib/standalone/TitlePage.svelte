<!-- @component The first and last page of a game: its title, its author, its levels and its ending. -->
<script lang="ts">
  import { describePack, standingIn } from '@tileturn/shell/library';
  import type { Pack } from '@tileturn/shell/packs';
  import type { Snippet } from 'svelte';
  import HandIn from '$lib/hand-in/HandIn.svelte';
  import Ending from '$lib/packs/Ending.svelte';
  import PackLevels from '$lib/packs/PackLevels.svelte';
  import type { ParOf } from '$lib/packs/pars.svelte.ts';
  import PlayNext from '$lib/packs/PlayNext.svelte';
  import { saved } from '$lib/progress.ts';
  import DisplayButton from '$lib/ui/DisplayButton.svelte';

  interface Props {
    pack: Pack;
    /** The pack without its levels that cannot be won. */
    toWin: Pack;
    parOf: ParOf;
    onopen: (level: number) => void;
    credit?: Snippet;
  }
  let { pack, toWin, parOf, onopen, credit }: Props = $props();

  const standing = $derived(standingIn(saved(), toWin));
  const to = (level: number) => () => onopen(level);
</script>

<svelte:head>
  <title>{pack.title}</title>
</svelte:head>

<div class="page">
  <div class="stack title">
    <h1 class="wrap" tabindex="-1">{pack.title}</h1>
    <p class="muted wrap">{describePack(pack)}</p>
    <div class="row">
      <PlayNext {standing} {to} />
      {#if standing.won > 0}<HandIn {pack} />{/if}
      <DisplayButton />
    </div>
  </div>
  <Ending pack={toWin} {standing} />
  <PackLevels {pack} {standing} {parOf} {to} />
  <p class="row muted credit">Made with Tileturn {@render credit?.()}</p>
</div>

<style>
  .page {
    padding-block: clamp(16px, 6dvh, 56px) 16px;
  }
  .title {
    text-align: center;
  }
  h1 {
    outline: none;
  }
  .row {
    justify-content: center;
  }
  .credit {
    font-size: 0.85rem;
  }
</style>
