<!-- @component On-screen buttons for a game's inputs. -->
<script lang="ts">
  import type { Game, Input } from '@tileturn/core';
  import { keyName, KEYS, type Command } from '@tileturn/shell/play';
  import Icon from '$lib/ui/Icon.svelte';

  interface Props {
    inputs: Game['inputs'];
    hinted?: Input;
    send: (command: Command) => void;
  }
  let { inputs, hinted, send }: Props = $props();

  const ARROWS = ['left', 'up', 'down', 'right'] as const;
  const DEEDS = ['act', 'checkpoint'] as const;
</script>

<div class="pad" role="group" aria-label="Moves">
  <div class={['arrows', { cross: inputs.up }]}>
    {#each ARROWS.filter((input) => inputs[input]) as input (input)}
      <button
        class={['button', input, { primary: input === hinted }]}
        aria-label={inputs[input]}
        onclick={() => send(input)}
      >
        <Icon name={input} />
      </button>
    {/each}
  </div>
  <div class="deeds">
    {#each DEEDS.filter((input) => inputs[input]) as input (input)}
      {const key = $derived(keyName(KEYS[input][0]!))}
      <button class={['button', input, { primary: input === hinted }]} onclick={() => send(input)}>
        {inputs[input]}
        <kbd aria-hidden="true" data-key={key}>{key}</kbd>
      </button>
    {/each}
  </div>
</div>

<style>
  .pad,
  .arrows,
  .deeds {
    display: flex;
    gap: 6px 4px;
  }
  .arrows button {
    padding: 0;
  }
  .deeds button {
    padding: 0 0.6em;
    font-size: 0.95rem;
    text-transform: capitalize;
  }
  @media (pointer: coarse), (width < 900px) {
    kbd {
      display: none;
    }
  }
  @media (width < 620px), (orientation: portrait) {
    .pad {
      gap: 10px;
      height: var(--pad-height);
    }
    .arrows {
      display: grid;
      flex: 1;
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
      font-size: 1.4rem;
    }
    .deeds button {
      min-width: 68px;
    }
    /* There is room for two rows. */
    @media (height >= 680px) {
      .cross :is(.left, .right) {
        grid-row: span 2;
      }
      .deeds {
        flex-direction: column;

        button {
          flex: 1;
        }
      }
    }
  }
</style>
