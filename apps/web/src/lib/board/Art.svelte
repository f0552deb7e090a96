<!-- @component A piece, 40 units square: its art or, lacking that, its character on the colour of its role. -->
<script lang="ts">
  import type { Piece } from '@tileturn/core';
  import { hasArt } from '$lib/art/looks.ts';

  let { piece }: { piece: Piece } = $props();
</script>

{#if hasArt(piece.id)}
  <use href="#art-{piece.id}" />
{:else}
  <g class="token {piece.role}">
    <rect x="3" y="3" width="34" height="34" rx="10" />
    <text x="20" y="29">{piece.character}</text>
  </g>
{/if}
