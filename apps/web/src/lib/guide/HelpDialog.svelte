<script lang="ts">
  import type { Game } from '@tileturn/core';
  import { controlsOf, keyName, KEYS, STAR_RULES } from '@tileturn/shell';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Guide from './Guide.svelte';

  let { game, hasRoutes, onclose }: { game: Game; hasRoutes: boolean; onclose: () => void } =
    $props();
</script>

<Dialog title="How to play" wide {onclose}>
  <Guide {game} />
  <p>{STAR_RULES} On a touch screen, swipe on the board or use the buttons.</p>
  <h3>Keys</h3>
  <dl>
    {#each controlsOf(game, hasRoutes) as { command, label } (command)}
      <div>
        <dt>{label}</dt>
        <dd>
          {#each KEYS[command] as key (key)}<kbd>{keyName(key)}</kbd>{/each}
        </dd>
      </div>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    margin: 0;
    columns: 190px;
    column-gap: 32px;
  }
  div,
  dd {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 4px;
    margin: 0;
  }
  div {
    padding: 2px 0;
    break-inside: avoid;
  }
  dt {
    text-transform: capitalize;
  }
</style>
