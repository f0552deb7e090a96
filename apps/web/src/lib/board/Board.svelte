<!--
@component
Draws a scene, and knows no rule. It fills its parent, which must have a size of its own.
-->
<script lang="ts">
  import type { Point, Route, Scene, Status } from '@tileturn/core';
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { lookOf } from '$lib/art/looks.ts';
  import { hasInput } from '$lib/share/frame.ts';
  import Cast from './Cast.svelte';
  import { frame, withOverdraw, type Camera, type Framing } from './framing.ts';
  import Backdrop from './Backdrop.svelte';
  import { line } from './shapes.ts';

  /** The cell may lie off the board. */
  type CellHandler = (cell: Point, event: PointerEvent) => void;

  interface Props {
    scene: Scene;
    game: string;
    label?: string;
    /** The id of an element that tells what the board shows. */
    describedBy?: string;
    status?: Status;
    /** The count of moves made. */
    moves?: number;
    /** What the camera keeps in view, if not the player. */
    focus?: Point;
    routes?: readonly Route[];
    /** Shows as much as it can of a large board, however small that makes the cells. */
    whole?: boolean;
    camera?: Camera;
    /** Told whether the board is too large to fit at a readable size. */
    onfit?: (large: boolean) => void;
    /** SVG on top of the board, one unit a cell. */
    overlay?: Snippet;
    oncelldown?: CellHandler;
    /** Also without a button held; see `event.buttons`. */
    oncellmove?: CellHandler;
    oncellup?: CellHandler;
  }
  let {
    scene,
    game,
    label = 'Board',
    describedBy,
    status,
    moves,
    focus,
    routes = [],
    whole = false,
    camera,
    onfit,
    overlay,
    oncelldown,
    oncellmove,
    oncellup,
  }: Props = $props();

  let element: HTMLElement;
  let width = $state(0);
  let height = $state(0);

  let before: Framing | undefined;
  const framing = $derived.by(() => {
    if (width === 0 || height === 0) return undefined;
    const wishes = {
      ...(whole ? { scale: 0 } : camera),
      focus: focus ?? scene.focus,
      headroom: lookOf(game).headroom,
    };
    return (before = frame(scene, { width, height }, wishes, before));
  });
  const large = $derived(framing?.large ?? false);
  $effect(() => onfit?.(large));

  // Otherwise a quick swipe starts a fling, and the browser spends the next tap on ending it.
  $effect(() =>
    on(element, 'touchmove', (event) => event.cancelable && hasInput() && event.preventDefault(), {
      passive: false,
    }),
  );

  export function currentFraming(): Framing | undefined {
    return framing;
  }

  /** A point of the window, in cells and their fractions. */
  export function placeOf({ x, y }: Point): Point {
    const { left, top } = element.getBoundingClientRect();
    const { box, scale } = framing!;
    return { x: box.x + (x - left) / scale, y: box.y + (y - top) / scale };
  }

  export function takeFocus(): void {
    element.focus({ preventScroll: true, focusVisible: !matchMedia('(pointer: coarse)').matches });
  }

  function tell(handler: CellHandler | undefined, event: PointerEvent): void {
    if (!handler || !framing) return;
    const { x, y } = placeOf(event);
    handler({ x: Math.floor(x), y: Math.floor(y) }, event);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  bind:this={element}
  bind:clientWidth={width}
  bind:clientHeight={height}
  class="board"
  role="application"
  tabindex="0"
  aria-label={label}
  aria-describedby={describedBy}
  data-game={game}
  data-status={status}
  data-moves={moves}
  data-whole={framing?.whole}
  onpointerdown={(event) => {
    element.setPointerCapture(event.pointerId);
    tell(oncelldown, event);
  }}
  onpointermove={(event) => tell(oncellmove, event)}
  onpointerup={(event) => tell(oncellup, event)}
  onpointercancel={(event) => tell(oncellup, event)}
>
  {#if framing}
    {const { scale, box, drawn } = $derived(framing)}
    {const picture = $derived(scene.look(drawn))}
    {const crop = $derived(withOverdraw(box))}
    <svg class="picture" aria-hidden="true">
      <g
        class={{ gliding: !camera?.centre }}
        style:transform="scale({scale}) translate({-box.x}px, {-box.y}px)"
      >
        <!-- Cropped, as the scenery is vast, and Chromium blurs a vast layer while it glides. -->
        <svg
          x={crop.x}
          y={crop.y}
          width={crop.width}
          height={crop.height}
          viewBox="{crop.x} {crop.y} {crop.width} {crop.height}"
        >
          <Backdrop {game} {picture} view={drawn} height={scene.height}>
            <path class="route" d={routes.map(({ points }) => line(points)).join('')} />
            <Cast {scene} sprites={picture.sprites} view={drawn} />
          </Backdrop>
          {@render overlay?.()}
        </svg>
      </g>
    </svg>
  {/if}
</div>

<style>
  .board {
    position: relative;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    overflow: hidden;
    background: var(--backdrop);
    touch-action: none;
    user-select: none;
    outline-width: 2px;
    outline-offset: 0;
    forced-color-adjust: none;
  }
  /* Layers of their own, so that a move does not repaint the ground, which takes three frames where
     there is no GPU. A board that scrolls would gain nothing, and be left slightly blurred. */
  .board,
  .board[data-whole='true'] :global(.danger) {
    will-change: opacity;
  }
  /* In a frame that is not in use, a finger scrolls the host. */
  :global([data-frame='idle']) .board {
    touch-action: auto;
  }
  @media (forced-colors: active) {
    .board {
      outline-color: Highlight;
    }
  }
  .picture {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .gliding {
    transition: transform 220ms ease-out;
  }
</style>
