<!-- @component The packs that are being built in this browser. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import { at } from '$lib/addresses.ts';
  import ConfirmRemoval from '$lib/menu/ConfirmRemoval.svelte';
  import { deletePlan, exportPlans, readPlan } from './plans.ts';

  let { except }: { except?: string } = $props();

  const plans = $derived(
    Object.entries(exportPlans())
      .filter(([id]) => id !== except)
      .map(([id, text]) => ({ id, ...describe(text) }))
      .sort((one, other) => one.title.localeCompare(other.title)),
  );

  function describe(text: string): { title: string; detail: string } {
    try {
      const { title, levels } = readPlan(text);
      return { title: title.trim() || 'Untitled pack', detail: plural(levels.length, 'level') };
    } catch (error) {
      return { title: 'Unreadable pack', detail: (error as Error).message };
    }
  }
</script>

{#if plans.length > 0}
  <section class="stack" aria-labelledby="plans">
    <h2 id="plans">In the making</h2>
    <ul class="columns">
      {#each plans as { id, title, detail } (id)}
        <li class="card">
          <div class="wrap">
            <h3>{title}</h3>
            <p class="muted">{detail}</p>
          </div>
          <a class="button" href={at(`builder/?plan=${id}`)}>Carry on</a>
          <ConfirmRemoval verb="Delete" subject={id} name={title} onconfirm={deletePlan}>
            Its order and lessons are deleted for good. Your drafts and your library stay.
          </ConfirmRemoval>
        </li>
      {/each}
    </ul>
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
