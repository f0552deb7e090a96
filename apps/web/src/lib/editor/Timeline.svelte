<!-- @component Scrubs through the patrols, or takes the steps of the one being recorded. -->
<script lang="ts">
  import type { Cast } from '@tileturn/core';
  import type { Editing, EditView } from '@tileturn/shell/editor';
  import Icon from '$lib/ui/Icon.svelte';

  let { editing, view, cast }: { editing: Editing; view: EditView; cast: Cast } = $props();

  const ARROWS = ['left', 'up', 'down', 'right'] as const;

  // Finding where the patrols repeat can cost more than a stroke, during which the turn is 0 anyway.
  const turns = $derived(view.stroking ? 1 : cast.turns());
  const still = $derived(cast.actors.every(({ moves }) => moves === ''));
</script>

{#if view.recording}
  <div class="bar" role="group" aria-label="Recording">
    {#each ARROWS as way (way)}
      <button class="button" aria-label="Step {way}" onclick={() => editing.handle(way)}>
        <Icon name={way} />
      </button>
    {/each}
    <button class="button" aria-label="Take a step back" onclick={() => editing.handle('erase')}>
      <Icon name="undo" />
    </button>
    <button class="button primary" onclick={() => editing.handle('done')}>Done</button>
  </div>
{:else}
  <label class="bar">
    <span>Turn {view.turn}</span>
    <input
      type="range"
      aria-label="Turn"
      max={turns}
      value={view.turn}
      disabled={still}
      oninput={(event) => editing.scrub(event.currentTarget.valueAsNumber)}
    />
  </label>
{/if}

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: 4px;
    height: 44px;
  }
  button {
    flex: auto;
    padding: 0 4px;
  }
  span {
    min-width: 4.6em;
    font-weight: 500;
  }
  input {
    flex: 1;
    height: 100%;
    padding: 0;
    background: none;
  }
</style>
