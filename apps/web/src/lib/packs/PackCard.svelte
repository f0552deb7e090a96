<!-- @component A pack in a list, with how far the player has come. -->
<script lang="ts">
  import { grouped } from '@tileturn/core';
  import { describePack, standingIn, type ListedPack } from '@tileturn/shell/library';
  import type { Snippet } from 'svelte';
  import { packAddress } from '$lib/addresses.ts';
  import { saved } from '$lib/progress.ts';
  import LevelPicture from './LevelPicture.svelte';
  import Tally from './Tally.svelte';

  let { pack, children }: { pack: ListedPack; children?: Snippet } = $props();

  const standing = $derived(standingIn(saved(), pack));
</script>

<div class="card">
  <a href={packAddress(pack.id)}>
    <div class="picture"><LevelPicture level={pack.cover} shape={1.1} /></div>
    <div class="wrap words">
      <h3>{pack.title}</h3>
      <p class="muted">{describePack(pack)}</p>
      <div class="bar" style:--done="{(100 * standing.won) / (standing.levels || 1)}%"></div>
      <div class="row spread">
        <p class="muted">{grouped(standing.won)} of {grouped(standing.levels)} won</p>
        <Tally {standing} />
      </div>
    </div>
  </a>
  {@render children?.()}
</div>

<style>
  .card,
  a {
    display: flex;
    align-items: center;
    height: 100%;
  }
  .card:has(a:hover) {
    border-color: var(--accent);
  }
  a {
    flex: 1;
    gap: 14px;
    min-width: 0;
    padding: 12px;
    border-radius: inherit;
    color: inherit;
    text-decoration: none;
  }
  .picture {
    flex: 0 0 clamp(64px, 24%, 110px);
    overflow: hidden;
    border-radius: 12px;
  }
  .words {
    flex: 1;
  }
  .muted {
    font-size: 0.9rem;
  }
  .row {
    gap: 0 8px;
  }
  .bar {
    height: 8px;
    margin: 6px 0;
    border-radius: 4px;
    background: linear-gradient(90deg, var(--accent) var(--done), var(--line) 0);
  }
</style>
