<script lang="ts">
  import { plural } from '@tileturn/core';
  import { parFigure } from '@tileturn/shell';
  import { isPlayable, type BrokenLevel, type PackLevel } from '@tileturn/shell/packs';
  import { saved } from '$lib/progress.ts';
  import Stars from '$lib/ui/Stars.svelte';
  import { controlFor, type Destination } from './destination.ts';
  import { isEditable } from './editable.ts';
  import { whenInSight } from './in-sight.ts';
  import LevelPicture from './LevelPicture.svelte';
  import type { ParOf } from './pars.svelte.ts';

  interface Props {
    level: PackLevel;
    parOf: ParOf;
    to: Destination;
    onmend?: (level: BrokenLevel) => void;
  }
  let { level, parOf, to, onmend }: Props = $props();

  /** So many pictures are in the page from the start. */
  const FIRST_PICTURES = 30;

  let seen = $state(false);
  const drawn = $derived(seen || level.number <= FIRST_PICTURES);
</script>

{#snippet name()}
  <span class="name wrap"><b>{level.number}</b> {level.title}</span>
{/snippet}

{#if isPlayable(level)}
  {const result = $derived(saved().result(level.key))}
  {const hopeless = $derived(parOf(level) === 'unsolvable')}
  {const { tag, attributes } = $derived(controlFor(to))}
  <svelte:element
    this={tag}
    class={['card', 'playable', { hopeless }]}
    data-level={level.number}
    {...attributes}
    {@attach whenInSight(() => (seen = true))}
  >
    <LevelPicture level={drawn ? level : undefined} shape={1.75} />
    {@render name()}
    {#if result}<span class="best">{plural(result.moves.length, 'move')}</span>{/if}
    {#if hopeless}
      <span class="score bad">Cannot be won</span>
    {:else}
      <span class="score muted">
        Par {parFigure(parOf(level))}
        {#if drawn || result}<Stars count={result?.stars ?? 0} />{/if}
      </span>
    {/if}
  </svelte:element>
{:else}
  <div class="card broken">
    {@render name()}
    <p class="bad wrap">Broken: {level.problem.split('\n')[0]}</p>
    {#if onmend && isEditable(level)}
      <button class="button" onclick={() => onmend(level)}>Mend in the editor</button>
    {/if}
  </div>
{/if}

<style>
  .card {
    position: relative;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    padding: 0;
    overflow: hidden;
    border-radius: 16px;
    color: inherit;
    font: inherit;
    text-align: start;
    text-decoration: none;
    content-visibility: auto;
    contain-intrinsic-size: auto 170px;
    transition: translate 120ms;
  }
  .playable:hover {
    cursor: pointer;
    border-color: var(--accent);
    translate: 0 -3px;
  }
  .name {
    padding: 8px 10px 0;
    font-size: clamp(0.92rem, 2.5vw, 1.05rem);
    font-weight: 500;
    line-height: 1.2;
  }
  b {
    margin-right: 0.15em;
    color: var(--accent);
    font-weight: 600;
  }
  .best {
    position: absolute;
    top: 6px;
    right: 6px;
    padding: 0 8px;
    border-radius: 99px;
    background: var(--surface);
    font-size: 0.8rem;
    font-weight: 500;
  }
  .score {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 4px;
    padding: 2px 10px 8px;
    font-size: 0.85rem;
    line-height: 1.2;

    > :global(span) {
      font-size: 1rem;
    }
  }
  .hopeless,
  .broken {
    border-color: var(--bad);
    border-style: dashed;
  }
  .hopeless > :global(:first-child) {
    filter: grayscale(1);
    opacity: 0.5;
  }
  .broken {
    grid-template-rows: auto 1fr;

    p {
      padding: 4px 10px 8px;
      font-size: 0.85rem;
      line-height: 1.25;
      white-space: pre-line;
    }
    button {
      margin: 0 8px 10px;
      font-size: 0.85rem;
    }
  }
</style>
