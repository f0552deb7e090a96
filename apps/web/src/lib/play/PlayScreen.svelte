<!--
@component
A level in play. It covers the page and takes the keyboard. Whoever made the `Play` closes it.
-->
<script lang="ts">
  import { plural, replay } from '@tileturn/core';
  import { type Command, type Play } from '@tileturn/shell';
  import { goto } from '$app/navigation';
  import { editorAddress } from '$lib/addresses.ts';
  import Board from '$lib/board/Board.svelte';
  import Caption from './Caption.svelte';
  import Controls from './Controls.svelte';
  import Heading from './Heading.svelte';
  import { commandOfKey, Swipes } from './input.ts';

  interface Props {
    play: Play;
    onback: () => void;
    /** What a win leads to, if not back. */
    next?: { label: string; go: () => void };
    /** The moves that came with a link. */
    theirs?: string;
    /** False leaves out "Edit this level". */
    editable?: boolean;
  }
  let { play, onback, next, theirs = '', editable = true }: Props = $props();

  let view = $derived(play.view);
  $effect(() => play.subscribe(() => (view = play.view)));

  let board: Board;
  let dialog = $state<'share' | 'help'>();
  let large = $state(false);
  let whole = $state(false);
  const swipes = new Swipes();

  const won = $derived(view.stars !== undefined && !view.watching);
  const toBeat = $derived.by(() => {
    if (!theirs) return undefined;
    const { state, turns } = replay(play.game, play.game.load(...play.puzzle.files), theirs);
    return play.game.status(state) === 'won' ? turns : undefined;
  });
  const idle = $derived.by(() => {
    if (view.watching) return 'Watching a replay.';
    return toBeat ? `Can you beat their ${plural(toBeat, 'move')}?` : play.puzzle.lesson;
  });

  let extras = $state.raw<typeof import('./extras.ts')>();
  $effect(() => {
    board.takeFocus();
    void import('./extras.ts').then((loaded) => (extras = loaded));
  });

  function send(command: Command): void {
    if (play.handle(command)) return;
    if (command === 'share' || command === 'help') dialog = command;
    else if (command === 'back') onback();
    else if (won) (next?.go ?? onback)();
  }

  function onkeydown(event: KeyboardEvent): void {
    const command = commandOfKey(event);
    if (!command) return;
    event.preventDefault();
    // From here on, Space is a move and not a press of the button that had the focus.
    board.takeFocus();
    send(command);
  }

  /** A click on a button leaves the keys with the game. */
  function onmousedown(event: MouseEvent): void {
    if (!dialog && (event.target as Element).closest('button')) event.preventDefault();
  }

  function onswipe(event: PointerEvent): void {
    const direction = swipes.follow(event);
    if (direction) send(direction);
  }

  const edit = async (): Promise<void> => goto(await editorAddress(play.puzzle));
  const onclose = (): void => (dialog = undefined);
</script>

<svelte:window {onkeydown} {onmousedown} />

<div class="play-screen" data-game={play.game.id}>
  <Heading {play} {view} {send} onedit={editable ? edit : undefined} />
  <div class="stage">
    <Board
      bind:this={board}
      scene={view.scene}
      game={play.game.id}
      status={view.status}
      label="Board. Move with the arrow keys; press question mark for help."
      routes={view.showRoutes ? view.scene.routes?.() : undefined}
      {whole}
      onfit={(isLarge) => (large = isLarge)}
      oncelldown={(_, event) => swipes.begin(event)}
      oncellmove={(_, event) => onswipe(event)}
      oncellup={() => swipes.end()}
    >
      {#snippet overlay()}
        {#if view.hintedInput && extras}<extras.HintMark
            input={view.hintedInput}
            player={view.scene.focus}
          />{/if}
      {/snippet}
    </Board>
  </div>
  {#if won && extras}<extras.Victory
      {play}
      {view}
      {send}
      {toBeat}
      onward={next?.label ?? 'done'}
    />{/if}
  <Caption {view} {idle} {send} onwatch={theirs ? () => play.watch(theirs) : undefined} />
  <Controls {play} {view} {send} {large} bind:whole onscrubbed={() => board.takeFocus()} />

  {#if extras}
    <extras.Announcer game={play.game} {view} />
    {#if dialog === 'share'}
      <extras.ShareDialog puzzle={play.puzzle} moves={play.moves} {onclose} />
    {:else if dialog === 'help'}
      <extras.HelpDialog game={play.game} hasRoutes={view.scene.routes !== undefined} {onclose} />
    {/if}
  {/if}
</div>

<style>
  :global(html:has(.play-screen)) {
    overflow: hidden;
    overscroll-behavior: none;
  }
  .play-screen {
    position: absolute;
    z-index: 1;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    padding: clamp(4px, 1dvh, 12px) clamp(8px, 2vw, 24px) clamp(12px, 2dvh, 20px);
    background: var(--page);
    touch-action: manipulation;
  }
  .stage {
    margin-top: 8px;
    border-radius: 20px;
  }
  /* A phone on its side has no height to spare. */
  @media (height < 500px) and (orientation: landscape) {
    .play-screen {
      grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr) 290px;
      column-gap: 12px;

      > :global(:first-child) {
        grid-column: 1 / -1;
      }
    }
    .stage {
      grid-row: span 2;
    }
  }
</style>
