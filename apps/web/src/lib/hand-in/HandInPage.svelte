<!-- @component What a results link shows: its marks, if this browser has the pack to replay it on. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import { packById } from '@tileturn/shell/library';
  import { describeHandIn, type HandIn } from '@tileturn/shell/links';
  import { byLevel, Marker, runsOfHandIn } from '@tileturn/shell/marks';
  import { at } from '$lib/addresses.ts';
  import { awaited } from '$lib/awaited.svelte.ts';
  import { run } from '$lib/jobs.ts';
  import { store } from '$lib/progress.ts';
  import Notice from '$lib/ui/Notice.svelte';
  import Stars from '$lib/ui/Stars.svelte';

  let { handIn }: { handIn: HandIn } = $props();

  const NO_PACK =
    'To see the marks, open that edition of the pack in this browser, then this link again. The command marks it too: tileturn mark PACK "LINK"';

  const marks = awaited(async (signal) => {
    const { pack: id } = handIn;
    await store.load('pack', id);
    const pack = packById(store, id);
    if (!pack) throw new Error(NO_PACK);
    return new Marker(pack, (job) => run(job, signal)).mark(byLevel(runsOfHandIn(handIn)));
  });
  const total = $derived(marks.value?.reduce((sum, { stars }) => sum + stars, 0));
</script>

{#if marks.fault}
  <Notice title={describeHandIn(handIn)} text={marks.fault}>
    <a class="button" href={at('open/')}>Open a pack</a>
  </Notice>
{:else}
  <div class="page">
    <div class="wrap">
      <h1>Results for {handIn.title}</h1>
      <p class="muted" role="status">
        {total === undefined
          ? 'Replaying the moves…'
          : `${plural(total, 'star')}, found by replaying the moves.`}
      </p>
    </div>
    {#if marks.value}
      <table>
        <thead>
          <tr>
            <th>Level</th>
            <th>Stars</th>
            <th>Moves</th>
          </tr>
        </thead>
        <tbody>
          {#each marks.value as { title, stars, moves }, index (index)}
            <tr>
              <th scope="row" class="wrap">{index + 1}. {title}</th>
              <td><Stars count={stars} /></td>
              <td>{moves ?? 'No win'}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </div>
{/if}

<style>
  .page {
    gap: 20px;
    max-width: 640px;
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 8px 12px 8px 0;
    border-bottom: 1px solid var(--line);
    text-align: start;
  }
  tbody th {
    font-weight: inherit;
  }
</style>
