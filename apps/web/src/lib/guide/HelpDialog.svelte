<script lang="ts">
  import { describePar, HELP_RULE, PAR_RULE, STAR_RULES } from '@tileturn/shell';
  import { controlsOf, keyName, KEYS, type Control, type Play } from '@tileturn/shell/play';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Guide from './Guide.svelte';

  let { play, onclose }: { play: Play; onclose: () => void } = $props();

  const { game, view } = $derived(play);
  const controls: Control[] = $derived([
    ...controlsOf(game, view.scene.routes !== undefined),
    { command: 'zoom', label: 'whole level' },
    { command: 'mute', label: 'sound' },
  ]);
</script>

<Dialog title="How to play" wide {onclose}>
  <Guide {game} />
  <h3>Par, stars and hints</h3>
  <p>{PAR_RULE} Here it is {describePar(view.par)}.</p>
  <p>{STAR_RULES} {HELP_RULE} A hint first marks what matters next; ask again for the way there.</p>
  <h3>Touch, mouse and gamepad</h3>
  <p>
    Swipe to take a step, or tap a cell to walk there. Two fingers zoom and pan. On a gamepad the
    stick moves, A acts, B undoes, X gives a hint and Y restarts.
  </p>
  <h3>Keys</h3>
  <p>
    The four keys in the WASD position move on any layout. For a letter below that is on one of
    them, hold Shift.
  </p>
  <dl>
    {#each controls as { command, label } (command)}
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
