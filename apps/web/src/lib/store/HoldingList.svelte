<!-- @component All that is stored of one kind, the largest first, folded away behind its total. -->
<script lang="ts">
  import { grouped } from '@tileturn/core';
  import { deleteHoldings, holdingsOf, type Holding } from '@tileturn/shell/library';
  import ConfirmRemoval from '$lib/menu/ConfirmRemoval.svelte';
  import { saved, store } from '$lib/progress.ts';
  import LevelList from '$lib/saved/LevelList.svelte';

  interface Props {
    kind: Holding['kind'];
    heading: string;
    consequence: string;
  }
  let { kind, heading, consequence }: Props = $props();

  const holdings = $derived(holdingsOf(saved(), kind));
  let open = $state(false);
  let summary: HTMLElement;

  function sizeOf(some: readonly Holding[]): string {
    const size = some.reduce((sum, each) => sum + each.size, 0);
    return size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
  }

  async function remove(some: readonly Holding[]): Promise<void> {
    await deleteHoldings(store, some);
    summary.focus();
  }
</script>

{#snippet line(name: string, some: readonly Holding[])}
  <div class="line">
    <span class="wrap">{name}</span>
    <span class="muted">{sizeOf(some)}</span>
    <ConfirmRemoval verb="Delete" subject={some} {name} onconfirm={remove}>
      {consequence}
    </ConfirmRemoval>
  </div>
{/snippet}

<details bind:open>
  <summary bind:this={summary}>
    {heading} ({grouped(holdings.length)}) <span class="muted">{sizeOf(holdings)}</span>
  </summary>
  {#if open}
    <LevelList items={holdings}>
      {#snippet row(holding: Holding)}{@render line(holding.title, [holding])}{/snippet}
    </LevelList>
    {#if holdings.length > 1}
      {@render line(`All ${grouped(holdings.length)} ${heading.toLowerCase()}`, holdings)}
    {/if}
  {/if}
</details>

<style>
  summary {
    padding: 10px 0;
    cursor: pointer;
  }
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 8px;
    padding-left: 12px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  details > .line {
    margin: 12px 0;
    font-weight: 500;
  }
</style>
