<!--
@component
Draws a scene, and knows no rule. It fills its parent, which must have a size of its own.
-->
<script lang="ts">
  import type { Point, Route, Scene, Status } from '@tileturn/core';
  import type { Snippet } from 'svelte';
  import { LOOKS } from '$lib/art/looks.ts';
  import Cast from './Cast.svelte';
  import { frame, type Framing } from './framing.ts';
  import Backdrop from './Backdrop.svelte';
  import { line } from './shapes.ts';

  /** The cell may lie off the board. */
  type CellHandler = (cell: Point, event: PointerEvent) => void;

  interface Props {
    scene: Scene;
    game: string;
    label?: string;
    status?: Status;
    /** What the camera keeps in view, if not the player. */
    focus?: Point;
    routes?: readonly Route[];
    /** Shows as much as it can of a large board, however small that makes the cells. */
    whole?: boolean;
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
    status,
    focus,
    routes = [],
    whole = false,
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
    const wishes = { focus: focus ?? scene.focus, whole, headroom: LOOKS[game]!.headroom };
    return (before = frame(scene, { width, height }, wishes, before));
  });
  const large = $derived(framing?.large ?? false);
  $effect(() => onfit?.(large));

  export function takeFocus(): void {
    element.focus({ preventScroll: true, focusVisible: !matchMedia('(pointer: coarse)').matches });
  }

  function tell(handler: CellHandler | undefined, event: PointerEvent): void {
    if (!handler || !framing) return;
    const { left, top } = element.getBoundingClientRect();
    const x = Math.floor(framing.box.x + (event.clientX - left) / framing.scale);
    const y = Math.floor(framing.box.y + (event.clientY - top) / framing.scale);
    handler({ x, y }, event);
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
  data-game={game}
  data-status={status}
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
    <svg aria-hidden="true">
      <g class="camera" style:transform="scale({scale}) translate({-box.x}px, {-box.y}px)">
        <Backdrop {game} {picture} view={drawn} height={scene.height}>
          <path class="route" d={routes.map(({ points }) => line(points)).join('')} />
          <Cast {scene} sprites={picture.sprites} view={drawn} />
        </Backdrop>
        {@render overlay?.()}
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
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .camera {
    transition: transform 220ms ease-out;
  }
</style>
