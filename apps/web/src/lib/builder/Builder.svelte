<!-- @component Puts levels in order as a pack, checks them, and gives the pack out. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import { levelsOf, type Plan, type PlannedLevel } from '@tileturn/shell/library';
  import { isPlayable, makePack, type Pack } from '@tileturn/shell/packs';
  import { newDocumentId, saveDocument } from '@tileturn/shell/store';
  import DownloadPack from '$lib/packs/DownloadPack.svelte';
  import { openPack } from '$lib/packs/open-pack.ts';
  import { followPars } from '$lib/packs/pars.svelte.ts';
  import SharePack from '$lib/packs/SharePack.svelte';
  import { saved, store } from '$lib/progress.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import DraftPicker from './DraftPicker.svelte';
  import PlanList from './PlanList.svelte';
  import PlannedRow from './PlannedRow.svelte';

  /** As it is stored. An edit goes to the store, and comes back here, as another tab's does. */
  let { plan }: { plan: Plan } = $props();

  const levels = $derived(levelsOf(plan, saved().find('draft')));
  const isUnsaved = $derived(saved().unsaved.includes(plan));

  function edit(edits: Partial<Plan>): void {
    saveDocument(store, plan, { levels, ...edits });
  }

  /** Stays the same text while only titles and lessons change. */
  const sources = $derived(
    JSON.stringify(levels.map(({ game, files }) => ({ game, title: '', files }))),
  );

  /** Made without titles and lessons, so that typing those checks nothing again. */
  const checked = $derived.by((): { pack?: Pack; problem?: string } => {
    try {
      return { pack: makePack({ title: '', author: '', levels: JSON.parse(sources) }) };
    } catch (error) {
      return { problem: (error as Error).message };
    }
  });
  const parOf = followPars(() => checked.pack);

  const verdict = $derived.by(() => {
    const { pack, problem } = checked;
    if (!pack) return { text: problem, tone: 'muted' };
    const pars = pack.levels.map((level) => (isPlayable(level) ? parOf(level) : 'unsolvable'));
    const count = (par: unknown): number => pars.filter((each) => each === par).length;
    const [bad, open, unknown] = [count('unsolvable'), count(undefined), count('gave-up')];
    if (bad)
      return { text: `Mend or remove ${plural(bad, 'level')} that cannot be won.`, tone: 'bad' };
    if (open) return { text: `Checking ${plural(open, 'level')}…`, tone: 'muted' };
    if (unknown) return { text: `The solver gave up on ${plural(unknown, 'level')}.`, ready: true };
    return { text: 'Every level can be won.', tone: 'good', ready: true };
  });

  const finished = (): Pack => makePack({ ...plan, levels });

  let picking = $state(false);
  let shared = $state.raw<Pack>();
  /** The latest last. */
  let removed = $state.raw<{ level: PlannedLevel; index: number }[]>([]);

  function move(from: number, to: number): void {
    edit({ levels: levels.toSpliced(from, 1).toSpliced(to, 0, levels[from]!) });
  }

  function remove(index: number): void {
    removed = [...removed, { level: levels[index]!, index }];
    edit({ levels: levels.toSpliced(index, 1) });
  }

  function putBack(): void {
    const { level, index } = removed.at(-1)!;
    removed = removed.slice(0, -1);
    edit({ levels: levels.toSpliced(index, 0, { ...level, id: newDocumentId() }) });
  }
</script>

<div class="page">
  <div>
    <h1>Build a pack</h1>
    {#if isUnsaved}
      <p class="bad">This pack is not being saved. Download it, or save a backup, to keep it.</p>
    {:else}
      <p class="muted">
        Saved as you go. In a new edition, players keep the stars of unchanged levels.
      </p>
    {/if}
  </div>

  <div class="row fields">
    <label>
      Title
      <input
        bind:value={() => plan.title, (title) => edit({ title })}
        maxlength="100"
        placeholder="Untitled pack"
      />
    </label>
    <label>
      Author <input bind:value={() => plan.author, (author) => edit({ author })} maxlength="100" />
    </label>
  </div>

  <ol class="stack" aria-label="Levels">
    {#each levels as level, index (level.id)}
      <PlannedRow
        {level}
        onedit={(edits) => edit({ levels: levels.with(index, { ...level, ...edits }) })}
        checked={checked.pack?.levels[index]}
        {parOf}
        number={index + 1}
        count={levels.length}
        onmove={(number) => move(index, number - 1)}
        onremove={() => remove(index)}
      />
    {/each}
  </ol>

  <div class="row">
    <button class={['button', { primary: levels.length === 0 }]} onclick={() => (picking = true)}>
      <Icon name="add" />Add levels
    </button>
    {#if removed.length > 0}
      <button class="button wrap" onclick={putBack}>
        <Icon name="undo" />Put back {removed.at(-1)!.level.title}
      </button>
    {/if}
  </div>

  <section class="card stack" aria-label="Hand it out">
    <p class={verdict.tone} role="status">{verdict.text}</p>
    <div class="row">
      <DownloadPack pack={finished} primary disabled={!verdict.ready} />
      <button class="button" disabled={!verdict.ready} onclick={() => (shared = finished())}>
        <Icon name="share" />Share
      </button>
      <button class="button" disabled={!verdict.ready} onclick={() => openPack(finished())}>
        <Icon name="play" />Add to my library
      </button>
    </div>
  </section>

  {#if levels.length === 0}<PlanList except={plan.key} />{/if}
</div>

{#if picking}
  <DraftPicker
    {levels}
    onadd={(added) => edit({ levels: [...levels, ...added] })}
    onclose={() => (picking = false)}
  />
{/if}
{#if shared}<SharePack pack={shared} onclose={() => (shared = undefined)} />{/if}

<style>
  .page {
    gap: 16px;
    max-width: 900px;
  }
  label {
    display: grid;
    flex: 1 1 220px;
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
