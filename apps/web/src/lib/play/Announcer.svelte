<!-- @component Tells screen readers of each turn and of the player's surroundings. -->
<script lang="ts">
  import { plural, type Game } from '@tileturn/core';
  import { describeSurroundings, type PlayView } from '@tileturn/shell/play';

  let { game, view }: { game: Game; view: PlayView } = $props();

  const text = $derived(
    view.stars && !view.watching
      ? `${game.wonText} ${view.stars} of 3 stars, in ${plural(view.turn, 'move')}.`
      : `Move ${view.turn}. ${view.message?.text ?? ''} ${describeSurroundings(view.scene)}`,
  );
</script>

<p class="unseen" role="status">{text}</p>
