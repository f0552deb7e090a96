<!-- @component The line by the board: the last event or a hint, and what to do about it. -->
<script lang="ts">
  import type { Result } from '@tileturn/shell';
  import { describeRun, type Command, type PlayView } from '@tileturn/shell/play';
  import type { Snippet } from 'svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import CommandButton from './CommandButton.svelte';

  interface Props {
    view: PlayView;
    best: Result | undefined;
    send: (command: Command) => void;
    /** Stands at the end of the line. */
    children: Snippet;
  }
  let { view, best, send, children }: Props = $props();

  const idle = $derived(!view.message && !view.watching);
  const showsBest = $derived(best && idle && view.turn === 0 && !view.hasTheirs);
</script>

<div class="caption {view.searching ? 'searching' : view.message?.tone}">
  <p>
    {#if showsBest}
      Your best: <Stars count={best!.stars} /> {describeRun(best!)}.
    {:else}
      {view.message?.text ?? view.intro}
    {/if}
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
  {:else}
    {#if showsBest}
      <CommandButton command="best" icon="play" label="watch" name="Watch your best" {send} />
    {:else if view.hasTheirs && !view.watching && !view.hint}
      <CommandButton command="theirs" icon="play" label="watch" name="Watch their moves" {send} />
    {/if}
    {@render children()}
  {/if}
</div>

<style>
  /* Its height is fixed, so that no message moves the board. */
  .caption {
    display: flex;
    grid-area: caption;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--caption-height);
    padding: 0 var(--edge-gap);
    font-size: var(--caption-size);
    font-weight: 500;
    line-height: 1.1;
    text-align: center;
  }
  p {
    max-height: 100%;
    padding: 0 4px;
    overflow: auto;
    overflow-wrap: anywhere;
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
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
</style>
