<!--
@component
A level in play. It covers the page and takes the keyboard. Whoever made the `Play` closes it.
-->
<script lang="ts">
  import type { Result } from '@tileturn/shell';
  import type { Command, Play } from '@tileturn/shell/play';
  import { untrack, type Snippet } from 'svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Actions from './Actions.svelte';
  import Announcer from './Announcer.svelte';
  import Caption from './Caption.svelte';
  import Controls from './Controls.svelte';
  import Dialogs, { type DialogKind } from './Dialogs.svelte';
  import Heading from './Heading.svelte';
  import { followGamepads } from './input/gamepad.ts';
  import { commandOfKey } from './input/keyboard.ts';
  import { muted } from './preference.svelte.ts';
  import Stage from './Stage.svelte';
  import Victory from './Victory.svelte';

  interface Props {
    play: Play;
    onback: () => void;
    /** What a win leads to, if not back. */
    next?: { label: string; go: () => void };
    /** The moves that came with a link. */
    theirs?: string;
    /** The best win so far on this level. */
    best?: Result;
    /** The small line over the title. */
    place?: string;
    /** False leaves out "Edit this level". */
    editable?: boolean;
    /** One more icon button, beside Help. */
    tools?: Snippet;
    /** More to show on the card of a win. */
    afterWin?: Snippet;
  }
  let {
    play,
    onback,
    next,
    theirs = '',
    best,
    place,
    editable = true,
    tools,
    afterWin,
  }: Props = $props();

  /** Leaving takes a while, and a second press in that time must not leave twice. */
  const LEAVING_MILLISECONDS = 500;

  let view = $derived(play.view);
  let stage = $state<Stage>();
  let dialog = $state<DialogKind>();
  let leftAt = -Infinity;

  const framing = $derived(stage?.currentFraming());
  const won = $derived(view.stars !== undefined && !view.watching);

  $effect(() => play.subscribe(() => (view = play.view)));
  $effect(() => {
    const [current, moves] = [play, theirs];
    if (moves) untrack(() => current.challenge(moves));
  });
  $effect(() => stage?.takeFocus());
  $effect(() => followGamepads(onGamepad));

  function send(command: Command, held = false): void {
    if (play.handle(command, held)) return;
    if (command === 'share' || command === 'help') dialog = command;
    else if (command === 'zoom') stage?.toggleZoom();
    else if (command === 'mute') muted.value = muted.value ? undefined : 'yes';
    else if (command === 'best' && best) play.watch(best.moves, 'Watching your best win.');
    else if (command === 'back') leave(onback);
    else if (command === 'confirm' && won) leave(next?.go ?? onback);
  }

  function leave(go: () => void): void {
    if (performance.now() - leftAt < LEAVING_MILLISECONDS) return;
    leftAt = performance.now();
    go();
  }

  function onkeydown(event: KeyboardEvent): void {
    const command = commandOfKey(event);
    if (!command) return;
    event.preventDefault();
    // From here on, Space is a move and not a press of the button that had the focus.
    stage?.takeFocus();
    // Esc gives up on a dialog that is still on its way.
    if (dialog && command === 'back') dialog = undefined;
    else send(command, event.repeat);
  }

  /** A gamepad has few buttons: the first also confirms, and any closes a dialog. */
  function onGamepad(command: Command, held: boolean): void {
    const open = document.querySelector<HTMLDialogElement>('dialog[open]');
    const confirms = command === 'act' && (won || view.rewindTo !== undefined);
    if (!open) send(confirms ? 'confirm' : command, held);
    else if (!held) open.close();
  }

  /** A click on a button leaves the keys with the game. */
  function onmousedown(event: MouseEvent): void {
    const button = (event.target as Element).closest('button');
    if (button && !button.closest('dialog')) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} {onmousedown} />

<div class="play-screen" data-game={play.game.id}>
  <Heading {play} {view} {place}>
    <IconButton
      icon="back"
      label="Back"
      onclick={() => (view.watching ? send('back') : leave(onback))}
    />
  </Heading>
  <Actions {send} onedit={editable ? () => (dialog = 'edit') : undefined} children={tools} />
  <Stage bind:this={stage} {play} {view} {send} />
  {#if won && !stage?.isWalking()}
    <Victory
      {play}
      {view}
      {send}
      onward={next?.label ?? 'done'}
      onchallenge={() => (dialog = 'challenge')}
      children={afterWin}
    />
  {/if}
  <Caption {view} {best} {send}>
    {#if framing && (framing.large || !framing.whole)}
      <IconButton
        icon={framing.farthest ? 'closer' : 'whole'}
        label={framing.farthest ? 'Close up' : 'Whole level'}
        onclick={() => send('zoom')}
      />
    {/if}
  </Caption>
  <Controls {play} {view} {send} onscrubbed={() => stage?.takeFocus()} />

  <Announcer game={play.game} {view} />
  {#if dialog}<Dialogs kind={dialog} {play} onclose={() => (dialog = undefined)} />{/if}
</div>

<style>
  :global(html:has(.play-screen)) {
    overflow: hidden;
    overscroll-behavior: none;
  }
  /* On a small screen the board runs from edge to edge, and all else is as low as a finger allows. */
  .play-screen {
    --edge-gap: 6px;
    --foot: 8px;
    --stage-radius: 0;
    --caption-height: 50px;
    --caption-size: clamp(0.82rem, 3.6vw, 1.05rem);
    position: absolute;
    z-index: 1;
    inset: 0;
    display: grid;
    grid-template:
      'heading actions' minmax(46px, auto)
      'stage stage' minmax(0, 1fr)
      'caption caption' auto
      'controls controls' auto
      / minmax(0, 1fr) auto;
    background: var(--page);
    touch-action: manipulation;
  }
  @media (width >= 900px) and (height >= 600px) {
    .play-screen {
      --edge-gap: 0px;
      --foot: 16px;
      --stage-radius: 20px;
      --caption-size: 1.1rem;
      gap: 6px;
      padding: 8px clamp(8px, 2vw, 24px) 0;
    }
  }
  /* A phone on its side has no height to spare, so the caption joins the heading. */
  @media (width >= 560px) and (height < 600px) {
    .play-screen {
      --caption-height: 48px;
      --caption-size: clamp(0.78rem, 1.7vw, 1rem);
      --foot: 5px;
      grid-template:
        'heading caption actions' auto
        'stage stage stage' minmax(0, 1fr)
        'controls controls controls' auto
        / clamp(200px, 38.5vw, 320px) minmax(0, 1fr) auto;
      row-gap: 3px;
    }
  }
</style>
