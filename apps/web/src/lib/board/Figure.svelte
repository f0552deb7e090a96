<!-- @component A sprite at rest, in the cell at the origin. -->
<script lang="ts">
  import type { Sprite } from '@tileturn/core';

  let { sprite, mirrored = false }: { sprite: Sprite; mirrored?: boolean } = $props();
</script>

<g
  data-piece={sprite.piece.id}
  data-role={sprite.piece.role}
  data-facing={sprite.facing}
  transform={mirrored ? 'matrix(-.025 0 0 .025 1 0)' : 'scale(.025)'}
>
  <use class="figure" href="#art-{sprite.piece.id}" />
  {#if sprite.facing}<path class="heading" d="M43 14l7 6-7 6z" />{/if}
</g>
