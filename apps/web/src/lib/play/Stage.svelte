<!-- @component The board in play: its camera, its gestures, and the steps of a walk. -->
<script lang="ts">
  import { inView, type Point, type Scene } from '@tileturn/core';
  import type { Command, Play, PlayView } from '@tileturn/shell/play';
  import { untrack } from 'svelte';
  import Board from '$lib/board/Board.svelte';
  import type { Framing } from '$lib/board/framing.ts';
  import { isEcho } from '$lib/ui/one-press.ts';
  import Guides from './Guides.svelte';
  import { Gestures } from './input/gestures.ts';
  import { muted, zoom } from './preference.svelte.ts';
  import { sound } from './sounds.ts';

  interface Props {
    play: Play;
    view: PlayView;
    send: (command: Command) => void;
  }
  let { play, view, send }: Props = $props();

  const STEP_MILLISECONDS = 80;
  /** A longer walk skips steps. */
  const MOST_STEPS_SHOWN = 24;
  const WHEEL_PIXELS_A_DOUBLING = 200;

  let board = $state<Board>();
  const framing = $derived(board?.currentFraming());

  // A walk is made at once, and then shown step by step unless the player has gone on.
  let walk = $state.raw<{ scenes: readonly Scene[]; turn: number }>();
  const passing = $derived(
    walk?.turn === view.turn && !view.watching && !view.ahead ? walk.scenes[0] : undefined,
  );
  const scene = $derived(passing ?? view.scene);
  const status = $derived(passing ? 'playing' : view.status);
  const turn = $derived(view.turn - (passing ? walk!.scenes.length : 0));
  $effect(() => {
    if (!walk) return;
    const rest = { ...walk, scenes: walk.scenes.slice(1) };
    const timer = setTimeout(
      () => (walk = rest.scenes.length > 0 ? rest : undefined),
      STEP_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  });

  let turnBefore = untrack(() => turn);
  $effect(() => {
    const movedOn = turn > turnBefore;
    turnBefore = turn;
    untrack(() => {
      centre = undefined;
      if (movedOn && !muted.value) sound(status, scene.event);
    });
  });

  let large = $state(false);
  let centre = $state.raw<Point>();
  /** A level that fits opens whole, so zooming into one is not remembered. */
  let zoomHere = $state<number>();
  const remembered = $derived(Number(zoom.value) >= 0 ? Number(zoom.value) : undefined);

  // The camera draws back for as long as a hint marks something out of sight.
  const mark = $derived(view.hint?.marks[0]);
  let drawnBack = $state(false);
  $effect(() => {
    if (!mark) drawnBack = false;
    else if (untrack(() => !inView(framing!.shown, mark))) drawnBack = true;
  });
  const camera = $derived({ centre, scale: drawnBack ? 0 : large ? remembered : zoomHere });

  function look(scale: number | undefined, at?: Point): void {
    if (large) zoom.value = scale?.toFixed(2);
    else zoomHere = scale;
    centre = at;
    drawnBack = false;
  }

  function drag(from: Point, to: Point, factor: number): void {
    const { box, scale, farthest } = framing!;
    const [held, goal] = [board!.placeOf(from), board!.placeOf(to)];
    const along = (axis: keyof Point, length: number): number =>
      held[axis] - (goal[axis] - box[axis] - length / 2) / factor;
    look(farthest && factor <= 1 ? 0 : scale * factor, {
      x: along('x', box.width),
      y: along('y', box.height),
    });
  }

  /** A wheel pans. A pinch on a trackpad comes as a wheel with Ctrl. */
  function onwheel(event: WheelEvent): void {
    if (!framing || (framing.whole && !event.ctrlKey)) return;
    event.preventDefault();
    const at = { x: event.x, y: event.y };
    if (event.ctrlKey) drag(at, at, 2 ** (-event.deltaY / WHEEL_PIXELS_A_DOUBLING));
    else drag(at, { x: at.x - event.deltaX, y: at.y - event.deltaY }, 1);
  }

  function tap(cell: Point): void {
    if (isEcho() || passing) return;
    const sprites = inView(framing!.drawn, cell)
      ? scene.look({ ...cell, width: 1, height: 1 }).sprites
      : [];
    const number = sprites[0]?.number;
    if (number) return play.toggleRoute(number);
    const scenes = play.walkTo(cell).slice(0, -1);
    if (scenes.length === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const stride = Math.ceil(scenes.length / MOST_STEPS_SHOWN);
    walk = { scenes: scenes.filter((_, step) => step % stride === 0), turn: play.view.turn };
  }

  const gestures = new Gestures({
    tap,
    drag,
    swipe: (direction) => send(direction),
    canPan: () => !framing?.whole,
  });

  export function takeFocus(): void {
    board?.takeFocus();
  }

  export function currentFraming(): Framing | undefined {
    return framing;
  }

  export function isWalking(): boolean {
    return passing !== undefined;
  }

  /** Goes between the whole level and the usual view. */
  export function toggleZoom(): void {
    look(framing?.farthest ? undefined : 0);
  }
</script>

<div class={['stage', { ahead: view.ahead }]} {onwheel}>
  <Board
    bind:this={board}
    {scene}
    {status}
    {camera}
    game={play.game.id}
    moves={view.turn}
    label="Board. Move with the arrow keys; press question mark for help."
    routes={view.route && !passing ? [view.route] : undefined}
    onfit={(isLarge) => (large = isLarge)}
    oncelldown={gestures.down}
    oncellmove={gestures.move}
    oncellup={gestures.up}
  >
    {#snippet overlay()}{#if !passing}<Guides {view} />{/if}{/snippet}
  </Board>
</div>

<style>
  .stage {
    grid-area: stage;
    border-radius: var(--stage-radius);
  }
  /* The player is not really there in the turns to come. */
  .ahead :global([data-role='player']) {
    opacity: 0.45;
  }
</style>
