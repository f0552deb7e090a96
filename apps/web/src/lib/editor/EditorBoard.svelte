<!-- @component The board as something to paint on, and the means to get about a large one. -->
<script lang="ts">
  import { inView, samePoint, type Canvas, type Point } from '@tileturn/core';
  import { nearestOn } from '@tileturn/shell';
  import {
    describeCursor,
    routesOn,
    shownCanvas,
    type Editing,
    type EditView,
  } from '@tileturn/shell/editor';
  import { untrack } from 'svelte';
  import Board from '$lib/board/Board.svelte';
  import { isEcho } from '$lib/ui/one-press.ts';
  import Marks from './Marks.svelte';
  import Panning from './Panning.svelte';

  let { editing, view, canvas }: { editing: Editing; view: EditView; canvas: Canvas } = $props();

  const RIGHT_BUTTON = 2;
  const WHEEL_PIXELS_A_CELL = 30;

  let board: Board;
  let element: HTMLElement;
  let large = $state(false);
  let whole = $state(false);
  let hover = $state.raw<Point>();

  const { turn, cursor } = $derived(view);
  const holding = $derived(view.holding ? 'Dragging. Space lets go.' : '');
  const offer = $derived(view.offers?.previewed);
  const shown = $derived(shownCanvas(editing.editor, view) ?? canvas);
  const scene = $derived(shown.scene(turn));
  const routes = $derived(routesOn(shown, view.selected));

  // The camera follows the keys, but holds still under a pointer.
  let focus = $state.raw(untrack(() => cursor));
  let followed: Point | undefined;
  $effect(() => {
    if (!view.stroking && !(followed && samePoint(cursor, followed))) focus = cursor;
    followed = cursor;
  });
  $effect(() => {
    if (offer?.cells[0]) focus = offer.cells[0];
  });

  // Once the keys move the cursor, a resting pointer no longer says where the user is.
  $effect(() => {
    if (!samePoint(cursor, untrack(() => hover) ?? cursor)) hover = undefined;
  });

  $effect(takeFocus);

  export function takeFocus(): void {
    board.takeFocus();
  }

  export function reveal(): void {
    takeFocus();
    element.scrollIntoView({ block: 'nearest' });
  }

  const isOnCanvas = (cell: Point): boolean => inView({ x: 0, y: 0, ...canvas }, cell);

  function oncelldown(cell: Point, { isPrimary, button }: PointerEvent): void {
    // A second finger makes it a pinch.
    if (!isPrimary) return editing.cancel();
    // A double click on a draft's card would paint on the draft that it opens.
    if (isOnCanvas(cell) && !isEcho()) editing.press(cell, button === RIGHT_BUTTON);
  }

  function oncellmove(cell: Point, { isPrimary }: PointerEvent): void {
    if (!isPrimary || (hover && samePoint(cell, hover))) return;
    hover = isOnCanvas(cell) ? cell : undefined;
    if (view.stroking) editing.moveTo(cell);
  }

  /** Where the board can go no further, the page scrolls. */
  function onwheel(event: WheelEvent): void {
    if (!large || event.ctrlKey) return;
    const cells = (pixels: number): number =>
      Math.sign(pixels) * Math.ceil(Math.abs(pixels) / WHEEL_PIXELS_A_CELL);
    const [x, y] = event.shiftKey
      ? [cells(event.deltaX || event.deltaY), 0]
      : [cells(event.deltaX), cells(event.deltaY)];
    const next = nearestOn(canvas, { x: focus.x + x, y: focus.y + y });
    if (!samePoint(next, focus)) event.preventDefault();
    focus = next;
  }
</script>

<div
  bind:this={element}
  class="editor-board"
  style:--bars={Number(large) + Number(canvas.cast !== undefined)}
  style:--rows={canvas.height + 1}
  style:--shape={(canvas.width + 0.6) / (canvas.height + 1)}
  role="presentation"
  oncontextmenu={(event) => event.preventDefault()}
  onpointerleave={() => (hover = undefined)}
  {onwheel}
>
  <Board
    bind:this={board}
    {scene}
    {routes}
    {focus}
    {whole}
    game={editing.game.id}
    label="Level. Move with the arrow keys and paint with Space; press question mark for help."
    onfit={(isLarge) => (large = isLarge)}
    {oncelldown}
    {oncellmove}
    oncellup={(_, { isPrimary }) => isPrimary && editing.release()}
  >
    {#snippet overlay()}<Marks {view} canvas={shown} {hover} />{/snippet}
  </Board>
  <p class="unseen" role="status">
    {describeCursor(editing.game, view)}. Brush: {view.brush.name}. {holding}
  </p>
</div>
<p class="position muted" aria-hidden="true">
  {describeCursor(editing.game, view, hover)} <b>{holding}</b>
</p>
{#if large}<Panning {canvas} bind:focus bind:whole />{/if}

<style>
  .editor-board {
    position: relative;
    /* What the window has left, with the verdict and the analysis still in sight. */
    height: clamp(min(280px, 85dvh), 100dvh - 364px - var(--bars) * 56px, 640px);
    border-radius: 20px;
    cursor: crosshair;
    /* Room for the bars that record a patrol and apply an offer, as far as the board leaves any. */
    scroll-margin-bottom: clamp(0px, 100dvh - 280px, 190px);

    /* Only the keys need to see where they are. */
    &:not(:focus-within) :global(.cursor) {
      display: none;
    }
    /* An erased piece is no event. */
    :global(:is(.leaving, .puff)) {
      display: none;
    }
  }
  .position {
    margin: -8px 10px -6px;
    font-size: 0.85rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  /* On a phone every pixel of width goes to the cells, and the height follows the level's shape. */
  @media (width < 560px) {
    .editor-board {
      height: clamp(min(220px, 85dvh), max(100vw / var(--shape), var(--rows) * 26px), 60dvh);
      margin-inline: calc(-1 * var(--gutter));
      border-radius: 0;
    }
  }
</style>
