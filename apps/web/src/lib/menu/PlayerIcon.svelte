<!-- @component A game's player, as its emblem. -->
<script lang="ts">
  import type { Game } from '@tileturn/core';
  import PieceIcon from '$lib/board/PieceIcon.svelte';

  let { game, size }: { game: Game; size: number } = $props();
</script>

<PieceIcon piece={game.pieces.find(({ role }) => role === 'player')!} {size} />
