<!-- @component The card that shows a win. It covers the board only, so it never comes under a finger on the pad. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import type { Command, Play, PlayView } from '@tileturn/shell/play';
  import type { Snippet } from 'svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import CommandButton from './CommandButton.svelte';

  interface Props {
    play: Play;
    view: PlayView;
    onward: string;
    send: (command: Command) => void;
    /** More on where `onward` leads. */
    note: string | undefined;
    onchallenge: (() => void) | undefined;
    children?: Snippet;
  }
  let { play, view, onward, note, send, onchallenge, children }: Props = $props();

  const CONFETTI = Array.from({ length: 36 }, (_, index) => index);
</script>

<div class="victory">
  {#each CONFETTI as index (index)}<i style:--index={index}></i>{/each}
  <section class="card" aria-label="Result">
    <div class="headline">
      <div class="rating"><Stars count={view.stars!} /></div>
      <h2>{play.game.wonText}</h2>
    </div>
    <p class="muted">{plural(view.turn, 'move')}. {view.outcome}</p>
    {#if children}<div class="more">{@render children()}</div>{/if}
    {#if note}<p class="muted">{note}</p>{/if}
    <div class="row">
      <CommandButton command="restart" label="again" {send} />
      {#if onchallenge}
        <CommandButton command="share" label="challenge" keyless send={onchallenge} />
      {/if}
      <CommandButton command="confirm" icon="right" label={onward} kind="primary" {send} />
    </div>
  </section>
</div>

<style>
  .victory {
    position: relative;
    display: grid;
    grid-area: stage;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: 8px;
    overflow: hidden;
    pointer-events: none;
  }
  section {
    display: grid;
    gap: 4px;
    max-width: 24rem;
    max-height: 100%;
    overflow: auto;
    padding: clamp(8px, 2dvh, 20px) clamp(12px, 3vw, 24px) clamp(14px, 3dvh, 24px);
    box-shadow: var(--shadow);
    text-align: center;
    text-wrap: balance;
    pointer-events: auto;
    animation: arrive 380ms 450ms cubic-bezier(0.3, 1.5, 0.5, 1) backwards;
  }
  h2 {
    font-size: clamp(1.4rem, 4dvh, 2rem);
  }
  .rating {
    font-size: clamp(2rem, 7dvh, 3.6rem);
    line-height: 1;

    :global(.won) {
      animation: arrive 420ms calc(550ms + var(--place) * 190ms) cubic-bezier(0.3, 2.2, 0.5, 1)
        backwards;
    }
    :global(svg:nth-child(2)) {
      translate: 0 -0.14em;
    }
  }
  .more {
    display: grid;
    gap: 4px 12px;
  }
  .row {
    margin-top: 8px;

    > :global(*) {
      flex: auto;
      padding: 0 0.6em;
    }
  }
  @media (height < 600px) and (orientation: landscape) {
    .victory {
      padding: 2px;
    }
    section {
      gap: 2px;
      max-width: 38rem;
      padding: 2px 16px 7px;
      font-size: 0.9rem;
      line-height: 1.2;
    }
    .headline {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 12px;
    }
    .more {
      grid-auto-flow: column;
      align-items: center;
    }
    .row {
      margin-top: 2px;
    }
  }
  i {
    --angle: calc(var(--index) * 137.5deg);
    position: absolute;
    width: 12px;
    height: 12px;
    border-radius: 3px;
    background: oklch(78% 0.17 calc(var(--index) * 47));
    opacity: 0;
    animation: burst 1.5s 450ms cubic-bezier(0.1, 0.8, 0.4, 1);
  }
  @keyframes arrive {
    from {
      visibility: hidden;
      opacity: 0;
      scale: 0.4;
    }
  }
  @keyframes burst {
    0%,
    65% {
      opacity: 1;
    }
    from {
      transform: rotate(var(--angle)) translateX(0) rotate(0);
    }
    to {
      transform: rotate(var(--angle)) translateX(calc(170px + var(--index) * 8px)) rotate(500deg);
      translate: 0 50px;
    }
  }
</style>
