<!-- @component The board in play: its camera, its gestures, and the steps of a walk. -->
<script lang="ts">
  import { inView, type Point, type Scene } from '@tileturn/core';
  import { canTurn, type Command, type Play, type PlayView } from '@tileturn/shell/play';
  import { untrack } from 'svelte';
  import Board from '$lib/board/Board.svelte';
  import { canShowWhole, gainsByTurning, MOST_CELLS, type Framing } from '$lib/board/framing.ts';
  import { hasInput } from '$lib/share/frame.ts';
  import { isEcho } from '$lib/ui/one-press.ts';
  import Guides from './Guides.svelte';
  import { Gestures } from './input/gestures.ts';
  import { muted, unturned, zoom } from './preference.svelte.ts';
  import SmallMap from './SmallMap.svelte';
  import { sound } from './sounds.ts';

  interface Props {
    play: Play;
    view: PlayView;
    /** The id of the element that tells what the board shows. */
    describedBy: string;
    send: (command: Command) => void;
  }
  let { play, view, describedBy, send }: Props = $props();

  const STEP_MILLISECONDS = 80;
  /** A longer walk skips steps. */
  const MOST_STEPS_SHOWN = 24;
  const WHEEL_PIXELS_A_DOUBLING = 200;

  let board = $state<Board>();
  let element: HTMLElement;
  const room = $state({ width: 0, height: 0 });
  const framing = $derived(board?.currentFraming());

  const turnable = $derived.by(() => {
    const { width, height } = view.scene;
    const asDrawn = view.turned ? { width: height, height: width } : { width, height };
    return canTurn(play.game) && gainsByTurning(asDrawn, room);
  });
  const turned = $derived(turnable && !unturned.value);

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
    if (turn !== turnBefore) opening = false;
    turnBefore = turn;
    untrack(() => {
      centre = undefined;
      if (movedOn && !muted.value) sound(status, scene.event);
    });
  });

  let large = $state(false);
  /** A level is shown whole until play begins, however small that makes its cells. */
  let opening = $state(true);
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
  const showsWhole = $derived(drawnBack || (opening && canShowWhole(scene, room)));
  const camera = $derived({
    centre: view.cursor ? undefined : centre,
    scale: showsWhole ? 0 : large ? remembered : zoomHere,
  });

  // Before the board is drawn, so that it opens turned.
  $effect.pre(() => {
    const wanted = turned;
    untrack(() => play.setTurned(wanted));
    walk = centre = undefined;
  });

  function look(scale: number | undefined, at?: Point): void {
    if (large) zoom.value = scale?.toFixed(2);
    else zoomHere = scale;
    centre = at;
    drawnBack = opening = false;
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

  /** A wheel pans, unless the page needs it to scroll. A pinch on a trackpad comes as a wheel with Ctrl. */
  function onwheel(event: WheelEvent): void {
    const { scrollHeight, clientHeight } = document.documentElement;
    if (!framing || !hasInput()) return;
    if (!event.ctrlKey && (framing.whole || scrollHeight > clientHeight)) return;
    event.preventDefault();
    const at = { x: event.x, y: event.y };
    if (event.ctrlKey) drag(at, at, 2 ** (-event.deltaY / WHEEL_PIXELS_A_DOUBLING));
    else drag(at, { x: at.x - event.deltaX, y: at.y - event.deltaY }, 1);
  }

  function tap(cell: Point, again: boolean): void {
    // The camera follows a walk, so the second half of a double click would hit another cell.
    if (isEcho() || (passing && again)) return;
    const sprites = inView(framing!.drawn, cell)
      ? scene.look({ ...cell, width: 1, height: 1 }).sprites
      : [];
    const number = sprites[0]?.number;
    if (number) return play.toggleRoute(number);
    if (view.cursor) return play.pointAt(cell);
    walk = undefined;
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

  /** The click or tap that wakes a frame is no move, and nor is a finger that scrolls past it. */
  function oncelldown(cell: Point, event: PointerEvent): void {
    if (hasInput()) gestures.down(cell, event);
  }

  export function takeFocus(): void {
    board?.takeFocus();
  }

  /** Under a high zoom the page scrolls. This brings the board and its caption into sight. */
  export function reveal(): void {
    scrollBy(0, element.getBoundingClientRect().top);
  }

  export function isTurnable(): boolean {
    return turnable;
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

<div
  bind:this={element}
  bind:clientWidth={room.width}
  bind:clientHeight={room.height}
  class={['stage', { ahead: view.ahead }]}
  {onwheel}
>
  <Board
    bind:this={board}
    {scene}
    {status}
    {camera}
    {describedBy}
    focus={view.cursor}
    game={play.game.id}
    moves={view.turn}
    label="Board. Move with the arrow keys. Press O to explore without moving, or question mark for help."
    routes={view.route && !passing ? [view.route] : undefined}
    onfit={(isLarge) => (large = isLarge)}
    {oncelldown}
    oncellmove={gestures.move}
    oncellup={gestures.up}
  >
    {#snippet overlay()}
      {#if !passing}<Guides {view} />{/if}
    {/snippet}
  </Board>
  {#if framing && !framing.whole && scene.width * scene.height <= MOST_CELLS}
    <SmallMap {scene} {framing} {room} onclick={() => look(0)} />
  {/if}
</div>

<style>
  .stage {
    position: relative;
    grid-area: stage;
    border-radius: var(--stage-radius);
  }
  /* The player is not really there in the turns to come. */
  .ahead :global([data-role='player']) {
    opacity: 0.45;
  }
</style>
