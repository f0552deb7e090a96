<!-- @component Tells screen readers of each turn, and answers what the player asks of the board. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import type { Play, PlayView } from '@tileturn/shell/play';

  interface Props {
    id: string;
    play: Play;
    view: PlayView;
    /** The count of commands so far. An answer that is asked for again is spoken again. */
    asked: number;
    /** What Enter leads to after a win. */
    onward: string;
  }
  let { id, play, view, asked, onward }: Props = $props();

  const text = $derived.by(() => {
    const { stars, watching, turn, message, outcome, cursor, route } = view;
    if (stars && !watching)
      return `${play.game.wonText} ${stars} of 3 stars, in ${plural(turn, 'move')}. ${outcome} ${onward}`;
    // A replay moves on faster than speech.
    if (watching && !watching.paused) return view.intro;
    const isAnswer = cursor || (route && message?.detail);
    const news = message?.text ?? (turn === 0 ? view.intro : '');
    return [isAnswer ? '' : `Move ${turn}.`, news, offer(), play.describe()].join(' ').trim();
  });

  function offer(): string {
    if (view.rewindTo !== undefined) return 'Press Enter to rewind.';
    return view.status === 'lost' && !view.watching && !view.cursor
      ? 'Press U to take it back.'
      : '';
  }
</script>

<p {id} class="unseen" role="status">
  {#key asked}<span>{text}</span>{/key}
</p>
