<!-- @component One piece, for a palette or a legend. Give its name beside it. -->
<script lang="ts">
  import type { Piece } from '@tileturn/core';
  import Art from './Art.svelte';

  let { piece, size = 32 }: { piece: Piece; size?: number } = $props();
</script>

<svg viewBox="-2 -4 44 44" width={size} height={size} aria-hidden="true">
  <Art {piece} />
</svg>

<style>
  svg {
    flex: none;
    overflow: visible;
  }
</style>
