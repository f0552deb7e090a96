<script lang="ts">
  import { describePar, HELP_RULE, PAR_RULE, STAR_RULES } from '@tileturn/shell';
  import {
    controlsOf,
    keyName,
    KEYS,
    type Command,
    type Control,
    type Play,
  } from '@tileturn/shell/play';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Guide from './Guide.svelte';

  interface Props {
    play: Play;
    /** Commands that it refuses are left out. */
    offers: (command: Command) => boolean;
    onclose: () => void;
  }
  let { play, offers, onclose }: Props = $props();

  const { game, view } = $derived(play);
  const controls: Control[] = $derived([
    ...controlsOf(game, view.scene.routes !== undefined),
    { command: 'confirm', label: 'go on, or rewind' },
    { command: 'best', label: 'your best win' },
    { command: 'theirs', label: 'their moves' },
    { command: 'explore', label: 'explore' },
    { command: 'zoom', label: 'whole level' },
    { command: 'mute', label: 'sound' },
  ]);
</script>

<Dialog title="How to play" wide {onclose}>
  <Guide {game} />
  <h3>{offers('hint') ? 'Par, stars and hints' : 'Par and stars'}</h3>
  <p>{PAR_RULE} Here it is {describePar(view.par)}.</p>
  <p>
    {STAR_RULES}
    {#if offers('hint')}
      {HELP_RULE} A hint first marks what matters next; ask again for the way there.
    {/if}
  </p>
  <h3>Touch, mouse and gamepad</h3>
  <p>
    Swipe to take a step, or tap a cell to walk there. Two fingers zoom and pan. On a gamepad the
    stick moves, A acts, B undoes, {offers('hint') ? 'X gives a hint, ' : ''}Y restarts and Back
    leaves the level.
  </p>
  <h3>By ear</h3>
  <p>
    Each move is told to your screen reader. O lists the pieces and starts exploring: the arrows
    then move a cursor, Space reads its row, C its column, and Enter finds the next piece. O again
    goes back to play.
    {#if view.scene.routes}P tells each guard's place, range and steps.{/if}
  </p>
  <h3>Keys</h3>
  <p>
    The four keys in the WASD position move on any layout. For a letter below that is on one of
    them, hold Shift.
  </p>
  <dl>
    {#each controls.filter(({ command }) => offers(command)) as { command, label } (command)}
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
  dt::first-letter {
    text-transform: uppercase;
  }
</style>
