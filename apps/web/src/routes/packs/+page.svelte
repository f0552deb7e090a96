<script lang="ts">
  import { addedPacks, builtInPacks, deleteHoldings } from '@tileturn/shell/library';
  import PlanList from '$lib/builder/PlanList.svelte';
  import ConfirmRemoval from '$lib/menu/ConfirmRemoval.svelte';
  import PackActions from '$lib/packs/PackActions.svelte';
  import PackCard from '$lib/packs/PackCard.svelte';
  import { saved, store } from '$lib/progress.ts';

  const added = $derived(addedPacks(saved()));
</script>

<svelte:head>
  <title>Packs · Tileturn</title>
</svelte:head>

<div class="page">
  <div class="row spread">
    <div>
      <h1>Packs</h1>
      <p class="muted">Levels in order, with a beginning and an end. Anyone can make one.</p>
    </div>
    <PackActions />
  </div>

  <section class="stack" aria-labelledby="library">
    <h2 id="library">Your library</h2>
    {#if added.length === 0}
      <p class="muted">A pack that you open from a link, a file or a folder stays here.</p>
    {/if}
    <ul class="columns">
      {#each added as pack (pack.id)}
        <li>
          <PackCard {pack}>
            <ConfirmRemoval
              verb="Remove"
              subject={pack.id}
              name={pack.title}
              onconfirm={(key) => deleteHoldings(store, [{ kind: 'pack', key }])}
            >
              Its levels leave this browser. Your stars stay, for when you open it again.
            </ConfirmRemoval>
          </PackCard>
        </li>
      {/each}
    </ul>
  </section>

  <PlanList />

  <section class="stack" aria-labelledby="built-in">
    <h2 id="built-in">Built in</h2>
    <ul class="columns">
      {#each builtInPacks() as pack (pack.id)}
        <li><PackCard {pack} /></li>
      {/each}
    </ul>
  </section>
</div>
