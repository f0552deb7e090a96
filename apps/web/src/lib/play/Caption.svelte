<!-- @component The line by the board: the last event or a hint, and what to do about it. -->
<script lang="ts">
  import type { Result } from '@tileturn/shell';
  import { describeRun, type Command, type PlayView } from '@tileturn/shell/play';
  import type { Snippet } from 'svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import CommandButton from './CommandButton.svelte';

  interface Props {
    view: PlayView;
    /** The best win so far, for as long as the player has not begun again. */
    best: Result | undefined;
    /** The label of the way on from a level that is won. */
    onward: string | undefined;
    send: (command: Command) => void;
    /** Stands at the end of the line, whatever else is there. */
    children: Snippet;
  }
  let { view, best, onward, send, children }: Props = $props();
</script>

<div class="caption">
  <div class="news {view.searching ? 'searching' : view.message?.tone}">
    <p>
      <span>
        {#if best}
          Your best: <Stars count={best.stars} /> {describeRun(best)}.
        {:else}
          {view.message?.text ?? view.intro}
        {/if}
      </span>
    </p>
    {#if view.searching}
      <CommandButton command="back" icon="close" label="cancel" {send} />
    {:else if view.ahead > 0}
      <CommandButton command="earlier" label="look back" {send} />
      <CommandButton command="back" icon="close" label="now" kind="primary" {send} />
    {:else if view.rewindTo !== undefined}
      <CommandButton command="confirm" icon="undo" label="rewind" kind="primary" {send} />
    {:else if view.status === 'lost' && !view.watching}
      <CommandButton command="undo" label="take back" kind="primary" {send} />
    {:else if best}
      <CommandButton command="best" icon="play" label="watch" name="Watch your best" {send} />
      {#if onward}<CommandButton command="confirm" icon="right" label={onward} {send} />{/if}
    {:else if view.hasTheirs && !view.watching && !view.hint && !view.cursor}
      <CommandButton command="theirs" icon="play" label="watch" name="Watch their moves" {send} />
    {/if}
  </div>
  {@render children()}
</div>

<style>
  /* Its height is fixed, so that no message moves the board. */
  .caption {
    display: flex;
    grid-area: caption;
    align-items: center;
    gap: 4px;
    height: var(--caption-height);
    padding: 0 var(--edge-gap);
    font-size: var(--caption-size);
    font-weight: 500;
    line-height: 1.1;
    text-align: center;
  }
  .news {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 4px;
    min-width: 0;
    height: 100%;
  }
  /* It keeps its size as its label changes. */
  .caption > :global(button) {
    min-width: 3.9em;
  }
  /* A long text grows over the edge of the stage. */
  p {
    position: relative;
    display: flex;
    align-self: var(--caption-anchor, end);
    min-height: 100%;
    max-height: 40dvh;
    padding: 0 4px;
    border-radius: 8px;
    background: var(--page);
    overflow: auto;
    overflow-wrap: anywhere;
  }
  span {
    margin: auto;
  }
  /* Most searches end within a frame or two, and must not flicker. */
  .searching {
    animation: appear 0s 150ms backwards;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
