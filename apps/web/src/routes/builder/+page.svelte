<script lang="ts">
  import { findPlan, newPlan, packById } from '@tileturn/shell/library';
  import { newDocumentId } from '@tileturn/shell/store';
  import { afterNavigate, goto } from '$app/navigation';
  import { at, query } from '$lib/addresses.ts';
  import Builder from '$lib/builder/Builder.svelte';
  import { saved, store } from '$lib/progress.ts';
  import Notice from '$lib/ui/Notice.svelte';

  const id = $derived(query('plan'));
  const stored = $derived(id && findPlan(saved(), id));
  const isUnreadable = $derived(id && !stored && saved().entries('plan', id).length > 0);
  /** A plan is stored from its first change on. Until then it is empty, or a copy of a pack. */
  const unchanged = $derived(id && newPlan(store, id, packById(store, query('from') ?? '')));
  const plan = $derived(stored || unchanged);

  // The plan's id goes in the address, so that a reload finds it.
  afterNavigate(() => {
    const from = query('from') ? `&from=${query('from')}` : '';
    if (!id) void goto(`?plan=${newDocumentId()}${from}`, { replaceState: true });
  });
</script>

<svelte:head>
  <title>Build a pack · Tileturn</title>
</svelte:head>

{#if isUnreadable}
  <Notice title="This pack did not open" text="It is damaged, or was saved by a newer Tileturn.">
    <a class="button" href={at('packs/')}>All packs</a>
  </Notice>
{:else if plan}
  {#key id}<Builder {plan} />{/key}
{/if}
