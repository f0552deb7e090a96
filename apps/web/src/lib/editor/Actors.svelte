<!-- @component The enemies that move: their order, and the selected one's range and patrol. -->
<script lang="ts">
  import type { Actor, Cast } from '@tileturn/core';
  import { sentence, type Editing, type EditView } from '@tileturn/shell/editor';
  import NumberField from './NumberField.svelte';

  interface Props {
    editing: Editing;
    view: EditView;
    cast: Cast;
    onrecord: () => void;
  }
  let { editing, view, cast, onrecord }: Props = $props();

  const { selected } = $derived(view);
  const name = $derived(sentence(cast.piece.name));
  const count = $derived(cast.actors.length);
  const actor = $derived(selected === undefined ? undefined : cast.actors[selected]);

  /** The field keeps its own spelling, and so its caret, until it is left or the patrol changes. */
  let typed = $state.raw<{ text: string; gave: Actor | undefined }>();

  function type(text: string): void {
    editing.changeActor({ moves: text });
    typed = { text, gave: actor };
  }

  function record(): void {
    editing.handle('record');
    onrecord();
  }
</script>

<section aria-labelledby="actors">
  <h2 id="actors">{name}s</h2>
  {#if count > 0}
    <div class="chips">
      {#each { length: count }, index (index)}
        <button
          class="button"
          aria-label="{name} {index + 1}"
          aria-pressed={index === selected}
          onclick={() => editing.select(index)}
        >
          {index + 1}
        </button>
      {/each}
    </div>
  {/if}
  {#if actor}
    <div class="orders">
      <NumberField
        label="Range"
        value={actor.range}
        onchange={(range) => editing.changeActor({ range })}
      />
      <label>
        Patrol
        <input
          autocapitalize="characters"
          autocomplete="off"
          spellcheck="false"
          placeholder={Object.values(cast.steps).join(' ')}
          value={typed?.gave === actor ? typed.text : actor.moves}
          oninput={(event) => type(event.currentTarget.value)}
          onfocus={() => editing.release()}
          onblur={() => (typed = undefined)}
        />
      </label>
    </div>
    <div class="deeds">
      <button class="button" aria-pressed={view.recording} onclick={record}>Record</button>
      <button class="button" disabled={selected === 0} onclick={() => editing.reorder(-1)}>
        Earlier
      </button>
      <button class="button" disabled={selected === count - 1} onclick={() => editing.reorder(1)}>
        Later
      </button>
      <button class="button" onclick={() => editing.removeActor()}>Remove</button>
    </div>
  {:else}
    <p class="muted">
      {count > 0
        ? 'They move in this order. Pick one to set its range and patrol.'
        : `Place one with the ${cast.piece.name} brush, and drag it to move it.`}
    </p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  p,
  label,
  .deeds {
    font-size: 0.9rem;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 6px;
    max-height: 140px;
    margin: -5px;
    padding: 5px;
    overflow-y: auto;

    button {
      padding: 0 6px;
    }
  }
  .orders {
    display: grid;
    grid-template-columns: 5.5rem minmax(0, 1fr);
    gap: 8px;
  }
  label {
    display: grid;
    color: var(--muted);
  }
  input {
    color: var(--ink);
    font-size: 1rem;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  .deeds {
    display: flex;
    gap: 6px;

    button {
      flex: auto;
      padding: 0 4px;
    }
  }
</style>
