<!-- @component The packs that are being built in this browser. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import { describeTime } from '@tileturn/shell';
  import { deletePlan, planTitle } from '@tileturn/shell/library';
  import { describeCopy, latestFirst } from '@tileturn/shell/store';
  import { at } from '$lib/addresses.ts';
  import ConfirmRemoval from '$lib/menu/ConfirmRemoval.svelte';
  import { saved, store } from '$lib/progress.ts';

  let { except }: { except?: string } = $props();

  const all = $derived(saved().find('plan').sort(latestFirst));
  const plans = $derived(all.filter(({ key }) => key !== except));
  const unreadable = $derived(saved().entries('plan').length - all.length);
</script>

{#if plans.length + unreadable > 0}
  <section class="stack" aria-labelledby="plans">
    <h2 id="plans">In the making</h2>
    <ul class="columns">
      {#each plans as plan (plan.key)}
        {const title = $derived(planTitle(plan))}
        <li class="card">
          <div class="wrap">
            <h3>{title}</h3>
            <p class="muted">
              {plural(plan.levels.length, 'level')}
              {#if plan.savedAt > 0}· {describeTime(plan.savedAt)}{/if}
            </p>
            {#if plan.copy}<p>{describeCopy(plan)}</p>{/if}
          </div>
          <a class="button" href={at(`builder/?plan=${encodeURIComponent(plan.key)}`)}>Carry on</a>
          <ConfirmRemoval
            verb="Delete"
            subject={plan.key}
            name={title}
            onconfirm={(id) => deletePlan(store, id)}
          >
            Its order and lessons are deleted for good. Your drafts and your library stay.
          </ConfirmRemoval>
        </li>
      {/each}
    </ul>
    {#if unreadable > 0}
      <p class="muted">
        Damaged or from a newer Tileturn, and left untouched: {plural(unreadable, 'pack')}.
      </p>
    {/if}
  </section>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: 6px;
    padding: 12px 0 12px 16px;
  }
</style>
