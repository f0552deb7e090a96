<!-- @component A sprite at rest, in the cell at the origin. -->
<script lang="ts">
  import type { Sprite } from '@tileturn/core';
  import Art from './Art.svelte';

  let { sprite, mirrored = false }: { sprite: Sprite; mirrored?: boolean } = $props();
</script>

<g
  data-piece={sprite.piece.id}
  data-role={sprite.piece.role}
  data-facing={sprite.facing}
  transform={mirrored ? 'matrix(-.025 0 0 .025 1 0)' : 'scale(.025)'}
>
  {#if sprite.piece.role === 'player'}<circle class="player-ring" cx="20" cy="20" r="24" />{/if}
  <g class="figure"><Art piece={sprite.piece} /></g>
  {#if sprite.facing}<path class="heading" d="M43 14l7 6-7 6z" />{/if}
  {#if sprite.number}
    {const digits = $derived(String(sprite.number).length)}
    <g class="badge">
      <rect x="-5" y="19" width={11 + 12 * digits} height="23" rx="11.5" />
      <text x={0.5 + 6 * digits} y="38">{sprite.number}</text>
    </g>
  {/if}
</g>
