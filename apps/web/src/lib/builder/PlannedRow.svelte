<!-- @component One level of a pack in the making. -->
<script lang="ts">
  import { clamp } from '@tileturn/core';
  import { describePar } from '@tileturn/shell';
  import { isPlayable, type PackLevel } from '@tileturn/shell/packs';
  import type { PlannedLevel } from '@tileturn/shell/library';
  import { tick } from 'svelte';
  import { goto } from '$app/navigation';
  import { draftAddress, drafts } from '$lib/editor/drafts.ts';
  import { isEditable } from '$lib/packs/editable.ts';
  import { whenInSight } from '$lib/packs/in-sight.ts';
  import LevelPicture from '$lib/packs/LevelPicture.svelte';
  import type { ParOf } from '$lib/packs/pars.svelte.ts';
  import IconButton from '$lib/ui/IconButton.svelte';

  interface Props {
    level: PlannedLevel;
    checked: PackLevel | undefined;
    parOf: ParOf;
    number: number;
    count: number;
    onedit: (edits: Partial<PlannedLevel>) => void;
    onmove: (number: number) => void;
    onremove: () => void;
  }
  let { level, checked, parOf, number, count, onedit, onmove, onremove }: Props = $props();

  let seen = $state(false);

  const puzzle = $derived(checked && isPlayable(checked) ? checked : undefined);
  const verdict = $derived.by(() => {
    if (checked && !isPlayable(checked))
      return { text: `Broken: ${checked.problem.split('\n')[0]}`, tone: 'bad' };
    const par = puzzle && parOf(puzzle);
    if (!par) return { text: 'Checking…', tone: 'muted' };
    if (par === 'unsolvable') return { text: 'Cannot be won.', tone: 'bad' };
    if (par === 'gave-up') return { text: 'The solver gave up, so par is unknown.' };
    return { text: `Winnable. Par ${describePar(par)}.`, tone: 'good' };
  });

  /** Moving an element takes the focus from it. */
  async function moveTo(place: number): Promise<void> {
    const focused = document.activeElement as HTMLElement | null;
    onmove(clamp(place, 1, count));
    await tick();
    focused?.focus();
  }

  function onplace({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const place = Math.round(Number(field.value));
    field.value = `${number}`;
    if (place) void moveTo(place);
  }

  async function edit(): Promise<void> {
    const { game, title, files, draft } = level;
    const filed =
      drafts.list().drafts.find(({ id }) => id === draft) ?? drafts.start({ game, title, files });
    onedit({ draft: filed.id });
    await goto(draftAddress(filed));
  }
</script>

<li class="card" {@attach whenInSight(() => (seen = true))}>
  <div class="picture"><LevelPicture level={seen ? puzzle : undefined} shape={1.3} /></div>
  <input
    aria-label="Level title"
    placeholder="Level {number}"
    maxlength="100"
    bind:value={() => level.title, (title) => onedit({ title })}
  />
  <input
    aria-label="Lesson"
    placeholder="Lesson (optional)"
    maxlength="300"
    bind:value={() => level.lesson, (lesson) => onedit({ lesson })}
  />
  <div class="row spread foot">
    <p class={['wrap', verdict.tone]}>{verdict.text}</p>
    <div class="tools">
      <input inputmode="numeric" aria-label="Place in the pack" value={number} onchange={onplace} />
      {#if seen}
        <IconButton icon="up" label="Move up" onclick={() => moveTo(number - 1)} />
        <IconButton icon="down" label="Move down" onclick={() => moveTo(number + 1)} />
        {#if isEditable(level)}<IconButton icon="edit" label="Edit" onclick={edit} />{/if}
        <IconButton icon="remove" label="Remove" onclick={onremove} />
      {/if}
    </div>
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: clamp(72px, 20%, 124px) minmax(0, 1fr);
    gap: 6px 12px;
    padding: 12px 12px 8px;
    content-visibility: auto;
    contain-intrinsic-size: auto 150px;
  }
  .picture {
    grid-row: span 2;
    align-self: center;
    overflow: hidden;
    border-radius: 10px;
  }
  .foot {
    grid-column: 1 / -1;
    gap: 4px;
  }
  .tools {
    display: flex;
    margin-left: auto;
  }
  [inputmode] {
    width: 5em;
    margin-right: 4px;
  }
</style>
