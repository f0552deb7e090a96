<!-- @component One piece, for a palette or a legend. Give its name beside it. -->
<script lang="ts">
  import type { Piece } from '@tileturn/core';

  let { piece, size = 32 }: { piece: Piece; size?: number } = $props();
</script>

<svg viewBox="-2 -4 44 44" width={size} height={size} aria-hidden="true">
  <use href="#art-{piece.id}" />
</svg>

<style>
  svg {
    flex: none;
    overflow: visible;
  }
</style>
