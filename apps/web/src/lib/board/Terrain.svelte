<!-- @component All cells of one solid piece, joined up. Its style sheet paints the layers it wants. -->
<script lang="ts">
  import type { Picture, Piece, View } from '@tileturn/core';
  import { outline, regionOf, runs } from './shapes.ts';

  let { piece, picture, view, rounding }: Props = $props();
  interface Props {
    piece: Piece;
    picture: Picture;
    view: View;
    rounding: number;
  }

  const has = $derived(regionOf(picture, (cell) => cell.piece === piece));
  const body = $derived(outline(view, has, rounding));
  const tops = $derived(runs(view, (x, y) => has(x, y) && !has(x, y - 1), 0.1));
  const feet = $derived(runs(view, (x, y) => has(x, y) && !has(x, y + 1), 0.02));
</script>

<g data-piece={piece.id} data-role={piece.role} fill="none">
  <path class="shadow" d={body} />
  <path class="body" d={body} />
  <path class="foot" d={feet} />
  <path class="edge" d={body} />
  <path class="growth" d={tops} />
  <path class="fringe" d={tops} />
  <path class="cap" d={tops} />
</g>
