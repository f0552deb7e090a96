<script lang="ts">
  import { packById } from '@tileturn/shell/library';
  import { afterNavigate, goto } from '$app/navigation';
  import { at, query } from '$lib/addresses.ts';
  import Builder from '$lib/builder/Builder.svelte';
  import { exportPlans, newPlanId, readPlan, writePlan, type Plan } from '$lib/builder/plans.ts';
  import { store } from '$lib/progress.ts';
  import Notice from '$lib/ui/Notice.svelte';

  const id = $derived(query('plan'));

  /** A plan is stored from its first change on. Until then it is empty, or a copy of a pack. */
  const unchanged = $derived.by(() => {
    const { title = '', author = '', levels = [] } = packById(store, query('from') ?? '') ?? {};
    const plan: Plan = {
      title,
      author,
      levels: levels.map(({ game, title, lesson = '', files }) => ({
        game,
        title,
        lesson,
        files: [...files],
      })),
    };
    return writePlan(plan);
  });
  const text = $derived((id && exportPlans()[id]) || unchanged);
  const fault = $derived.by(() => {
    try {
      return void readPlan(text);
    } catch (error) {
      return (error as Error).message;
    }
  });

  // The plan's id goes in the address, so that a reload finds it.
  afterNavigate(() => {
    const from = query('from') ? `&from=${query('from')}` : '';
    if (!id) void goto(`?plan=${newPlanId()}${from}`, { replaceState: true });
  });
</script>

<svelte:head><title>Build a pack · Tileturn</title></svelte:head>

{#if fault}
  <Notice title="This pack did not open" text={fault}>
    <a class="button" href={at('packs/')}>All packs</a>
  </Notice>
{:else if id}
  {#key id}<Builder {id} {text} />{/key}
{/if}
