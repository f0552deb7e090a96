<!-- @component On-screen buttons for a game's inputs. -->
<script lang="ts">
  import type { Game, Input } from '@tileturn/core';
  import { keyName, KEYS, type Command } from '@tileturn/shell';
  import Icon from '$lib/ui/Icon.svelte';

  let { game, hinted, send }: { game: Game; hinted?: Input; send: (command: Command) => void } =
    $props();

  const ARROWS = ['left', 'up', 'down', 'right'] as const;
  const DEEDS = ['act', 'checkpoint'] as const;
</script>

<div class="pad" role="group" aria-label="Moves">
  <div class={['arrows', { cross: game.inputs.up }]}>
    {#each ARROWS.filter((input) => game.inputs[input]) as input (input)}
      <button
        class={['button', input, { primary: input === hinted }]}
        aria-label={game.inputs[input]}
        onclick={() => send(input)}
      >
        <Icon name={input} />
      </button>
    {/each}
  </div>
  <div class="deeds">
    {#each DEEDS.filter((input) => game.inputs[input]) as input (input)}
      <button class={['button', input, { primary: input === hinted }]} onclick={() => send(input)}>
        {game.inputs[input]}
        <kbd aria-hidden="true">{keyName(KEYS[input][0]!)}</kbd>
      </button>
    {/each}
  </div>
</div>

<style>
  .pad,
  .arrows,
  .deeds {
    display: flex;
    gap: 8px 6px;
  }
  .arrows button {
    padding: 0;
  }
  .deeds button {
    text-transform: capitalize;
  }
  @media (pointer: coarse), (width < 900px) {
    kbd {
      display: none;
    }
    .pad {
      gap: 14px;
      height: clamp(96px, 15dvh, 124px);
    }
    .arrows {
      display: grid;
      flex: 2;
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
      font-size: 1.4rem;
    }
    .cross {
      flex: 3.4;
    }
    .cross :is(.left, .right) {
      grid-row: span 2;
    }
    .deeds {
      flex: 1;
      flex-direction: column;

      button {
        flex: 1;
        padding: 0 6px;
      }
    }
  }
</style>
