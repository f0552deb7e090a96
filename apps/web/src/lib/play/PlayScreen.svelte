<!--
@component
A level in play. It covers the page and takes the keyboard. Whoever made the `Play` closes it.
-->
<script lang="ts">
  import type { Result } from '@tileturn/shell';
  import type { Command, Play } from '@tileturn/shell/play';
  import { tick, untrack, type Snippet } from 'svelte';
  import { follow } from '$lib/follow.ts';
  import { hasInput, reportWins } from '$lib/share/frame.ts';
  import { levelActions } from '$lib/share/level-actions.ts';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Actions from './Actions.svelte';
  import Announcer from './Announcer.svelte';
  import Caption from './Caption.svelte';
  import CommandButton from './CommandButton.svelte';
  import Controls from './Controls.svelte';
  import Dialogs, { type DialogKind } from './Dialogs.svelte';
  import Heading from './Heading.svelte';
  import { playByGamepad } from './input/gamepad.ts';
  import { commandOfKey } from './input/keyboard.ts';
  import { muted } from './preference.svelte.ts';
  import Stage from './Stage.svelte';
  import Victory from './Victory.svelte';

  interface Props {
    play: Play;
    onback: () => void;
    /** What a win leads to, if not back. */
    next?: { label: string; note?: string; go: () => void };
    /** The moves that came with a link. */
    theirs?: string;
    /** The best win so far on this level. */
    best?: Result;
    /** The small line over the title. */
    place?: string;
    /** False leaves out "Edit this level". */
    editable?: boolean;
    /** False leaves out hints and the solution. */
    solutions?: boolean;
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
    solutions = true,
    tools,
    afterWin,
  }: Props = $props();

  /** Leaving takes a while, and a second press in that time must not leave twice. */
  const LEAVING_MILLISECONDS = 500;
  const WHOLE = { icon: 'whole', label: 'whole', name: 'Whole level' };
  const CLOSE_UP = { icon: 'closer', label: 'close up', name: 'Close up' };

  const actions = levelActions();
  const speech = $props.id();

  let stage = $state<Stage>();
  let dialog = $state<DialogKind>();
  let asked = $state(0);
  let leftAt = -Infinity;

  const view = $derived(follow(play).view);
  const framing = $derived(stage?.currentFraming());
  const won = $derived(view.stars !== undefined && !view.watching);
  const offersRewind = $derived(view.rewindTo !== undefined);
  /** A level that was won before opens with that win, and with the way on. */
  const bestOnShow = $derived(
    view.turn > 0 || view.message || view.watching || view.hasTheirs ? undefined : best,
  );

  $effect(() => {
    const [current, moves] = [play, theirs];
    if (moves) untrack(() => current.challenge(moves));
  });
  $effect(() => reportWins(play));
  $effect(() => playByGamepad(onGamepad));
  $effect(takeFocus);
  // Enter takes up the offer, so it must not stay with the button that asked for the hint.
  $effect(() => {
    if (offersRewind) takeFocus();
  });

  function takeFocus(): void {
    if (hasInput()) stage?.takeFocus();
  }

  /** Whether a command has a key, a button and a line of help here. */
  function offers(command: Command): boolean {
    if (command === 'hint' || command === 'solution') return solutions;
    if (command === 'theirs') return view.hasTheirs;
    return command !== 'share' || actions !== undefined;
  }

  function send(command: Command, held = false): void {
    if (!offers(command)) return;
    asked++;
    // A button that is gone with its press leaves the focus nowhere.
    void tick().then(() => {
      if (command === 'explore' || document.activeElement === document.body) takeFocus();
    });
    if (play.handle(command, held)) return;
    if (command === 'share' || command === 'help') dialog = command;
    else if (command === 'zoom') stage?.toggleZoom();
    else if (command === 'mute') muted.value = muted.value ? undefined : 'yes';
    else if (command === 'best' && best) play.watch(best.moves, 'Watching your best win.');
    else if (command === 'back') leave(onback);
    else if (command === 'confirm' && (won || (bestOnShow && next))) leave(next?.go ?? onback);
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
    takeFocus();
    stage?.reveal();
    // Esc gives up on a dialog that is still on its way.
    if (dialog && command === 'back') dialog = undefined;
    else send(command, event.repeat);
  }

  /** A gamepad has few buttons, so the first also confirms. */
  function onGamepad(command: Command, held: boolean): void {
    send(command === 'act' && (won || offersRewind) ? 'confirm' : command, held);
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
  <Actions
    {send}
    onedit={editable && actions ? () => (dialog = 'edit') : undefined}
    shareable={offers('share')}
    explorable={!view.stars && !view.watching}
    turnable={stage?.isTurnable() ?? false}
    children={tools}
  />
  <Stage bind:this={stage} {play} {view} {send} describedBy={speech} />
  {#if won && !stage?.isWalking()}
    <Victory
      {play}
      {view}
      {send}
      onward={next?.label ?? 'done'}
      note={next?.note}
      onchallenge={actions && (() => (dialog = 'challenge'))}
      children={afterWin}
    />
  {/if}
  <Caption {view} best={bestOnShow} onward={next?.label} {send}>
    {#if framing && (framing.large || !framing.whole)}
      <CommandButton command="zoom" {...framing.farthest ? CLOSE_UP : WHOLE} {send} />
    {/if}
  </Caption>
  <Controls {play} {view} {solutions} {send} onscrubbed={takeFocus} />

  <Announcer
    id={speech}
    {play}
    {view}
    {asked}
    onward="{next?.note ?? ''} Enter: {next?.label ?? 'done'}."
  />
  {#if dialog}<Dialogs kind={dialog} {play} {offers} onclose={() => (dialog = undefined)} />{/if}
</div>

<style>
  /* A pull down must not reload the page. */
  :global(html:not([data-frame]):has(.play-screen)) {
    overscroll-behavior: none;
  }
  /* On a small screen the board runs from edge to edge, and all else is as low as a finger allows.
     The board keeps a usable height, and under a high zoom the page scrolls. */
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
      'stage stage' minmax(clamp(150px, 100dvh - 50px, 240px), 1fr)
      'caption caption' auto
      'controls controls' auto
      / minmax(0, 1fr) auto;
    background: var(--page);
    touch-action: manipulation;
  }
  /* Enter and Space press the button that has the focus, so no other may claim them. */
  .play-screen:has(:global(button:focus))
    :global(button:not(:focus) :is([data-key='Enter'], [data-key='Space'])) {
    visibility: hidden;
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
      --caption-anchor: start;
      --caption-height: 48px;
      --caption-size: clamp(0.78rem, 1.7vw, 1rem);
      --foot: 5px;
      grid-template:
        'heading caption actions' auto
        'stage stage stage' minmax(150px, 1fr)
        'controls controls controls' auto
        / clamp(200px, 38.5vw, 320px) minmax(0, 1fr) auto;
      row-gap: 3px;
    }
  }
</style>
