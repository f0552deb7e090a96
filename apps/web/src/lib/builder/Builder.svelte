<!-- @component Puts levels in order as a pack, checks them, and gives the pack out. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import { isPlayable, makePack, type Pack } from '@tileturn/shell/packs';
  import { untrack } from 'svelte';
  import { drafts } from '$lib/editor/drafts.ts';
  import DownloadPack from '$lib/packs/DownloadPack.svelte';
  import { openPack } from '$lib/packs/open-pack.ts';
  import { followPars } from '$lib/packs/pars.svelte.ts';
  import SharePack from '$lib/packs/SharePack.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import DraftPicker from './DraftPicker.svelte';
  import PlanList from './PlanList.svelte';
  import PlannedRow from './PlannedRow.svelte';
  import { isUnsaved, readPlan, savePlan, writePlan, type PlannedLevel } from './plans.ts';

  /** `text` is the plan as it is stored, which another tab may change. */
  let { id, text }: { id: string; text: string } = $props();

  let known = untrack(() => text);
  let plan = $state(readPlan(known));

  $effect.pre(() => {
    if (text !== known) plan = readPlan((known = text));
  });
  $effect(() => {
    const edited = writePlan(plan);
    if (edited !== known) untrack(() => savePlan(id, (known = edited)));
  });

  /** A level keeps a copy of its draft's files, so it outlives the draft. */
  function followDrafts(): void {
    const byId = new Map(drafts.list().drafts.map((draft) => [draft.id, draft]));
    for (const level of plan.levels) {
      const draft = byId.get(level.draft ?? '');
      if (draft) level.files = [...draft.files];
    }
  }
  followDrafts();

  /** Made without titles and lessons, so that typing those checks nothing again. */
  const checked = $derived.by((): { pack?: Pack; problem?: string } => {
    const levels = plan.levels.map(({ game, files }) => ({ game, title: '', files: [...files] }));
    try {
      return { pack: makePack({ title: '', author: '', levels }) };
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

  const finished = (): Pack => makePack($state.snapshot(plan));

  let picking = $state(false);
  let shared = $state.raw<Pack>();
  /** The latest last. */
  let removed = $state<{ level: PlannedLevel; index: number }[]>([]);

  function move(from: number, to: number): void {
    plan.levels.splice(to, 0, ...plan.levels.splice(from, 1));
  }

  function remove(index: number): void {
    removed.push({ level: plan.levels.splice(index, 1)[0]!, index });
  }

  function putBack(): void {
    const { level, index } = removed.pop()!;
    plan.levels.splice(index, 0, level);
  }
</script>

<svelte:window onstorage={({ key }) => key?.startsWith('tileturn-draft-') && followDrafts()} />

<div class="page">
  <div>
    <h1>Build a pack</h1>
    {#if isUnsaved(id)}
      <p class="bad" role="alert">
        This pack is not being saved: storage is blocked or full. Download it to keep it.
      </p>
    {:else}
      <p class="muted">
        Saved as you go. In a new edition, players keep the stars of unchanged levels.
      </p>
    {/if}
  </div>

  <div class="row fields">
    <label>
      Title <input bind:value={plan.title} maxlength="100" placeholder="Untitled pack" />
    </label>
    <label>Author <input bind:value={plan.author} maxlength="100" /></label>
  </div>

  <ol class="stack" aria-label="Levels">
    {#each plan.levels as level, index (level)}
      <PlannedRow
        bind:level={plan.levels[index]!}
        checked={checked.pack?.levels[index]}
        {parOf}
        number={index + 1}
        count={plan.levels.length}
        onmove={(number) => move(index, number - 1)}
        onremove={() => remove(index)}
      />
    {/each}
  </ol>

  <div class="row">
    <button
      class={['button', { primary: plan.levels.length === 0 }]}
      onclick={() => (picking = true)}
    >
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

  {#if plan.levels.length === 0}<PlanList except={id} />{/if}
</div>

{#if picking}<DraftPicker bind:levels={plan.levels} onclose={() => (picking = false)} />{/if}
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
