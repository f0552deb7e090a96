<!-- @component The sprites of a scene, and what passes between one scene and the next. -->
<script lang="ts">
  import { inView, type Scene, type Sprite, type View } from '@tileturn/core';
  import Actor from './Actor.svelte';
  import Figure from './Figure.svelte';

  let { scene, sprites, view }: { scene: Scene; sprites: readonly Sprite[]; view: View } = $props();

  let before: readonly Sprite[] = [];
  const { present, gone } = $derived.by(() => {
    const ids = new Set(sprites.map(({ id }) => id));
    const missing = before.filter((sprite) => !ids.has(sprite.id) && inView(view, sprite));
    const isPlayer = ({ piece }: Sprite): boolean => piece.role === 'player';
    // A player who has left the board is followed out.
    const fallen = missing.filter(isPlayer).map((sprite) => ({ ...sprite, ...scene.focus }));
    before = sprites;
    return {
      present: [...sprites, ...fallen],
      gone: missing.filter((sprite) => !isPlayer(sprite) && !sprite.facing),
    };
  });
  const event = $derived(scene.event);
</script>

{#each gone as sprite (sprite.id)}
  <g transform="translate({sprite.x} {sprite.y})">
    <g class="leaving"><Figure {sprite} /></g>
    <circle class="puff" cx="0.5" cy="0.5" r="0.6" pathLength="8" />
  </g>
{/each}
{#each present as sprite (sprite.id)}<Actor {sprite} />{/each}
{#if event?.strike}
  {const { from, to } = $derived(event.strike)}
  {#key event}
    <g class="strike {event.tone}" transform="translate(0.5 0.5)">
      <circle cx={from.x} cy={from.y} r="0.68" />
      <path class="beam" d="M{from.x} {from.y}L{to.x} {to.y}" />
      <path
        class="spark"
        d="M{to.x} {to.y}m0-.55v-.2m.4.35l.15-.15m0 .55h.2m-.35.4l.15.15m-.55 0v.2m-.4-.35l-.15.15m0-.55h-.2m.35-.4l-.15-.15"
      />
    </g>
  {/key}
{/if}

<style>
  .leaving,
  .puff {
    opacity: 0;
    transform-origin: 0.5px 0.5px;
  }
  .leaving {
    animation: leave 380ms ease-out;
  }
  .puff {
    fill: none;
    stroke: #fff;
    stroke-width: 0.14;
    stroke-linecap: round;
    stroke-dasharray: 0 1;
    animation: puff 420ms ease-out;
  }
  .strike {
    fill: none;
    stroke: #ff3355;
    stroke-width: 0.08;
    stroke-linecap: round;
    animation: flash 300ms;
  }
  /* Harm stays on show, so that the player sees who did it. */
  .strike.good {
    stroke: #fff;
    opacity: 0;

    circle {
      display: none;
    }
  }
  .bad .beam {
    stroke-width: 0.12;
    stroke-dasharray: 0.1 0.22;
  }
  @keyframes leave {
    from {
      opacity: 1;
    }
    to {
      translate: 0 -0.9px;
      scale: 0.6;
      rotate: 25deg;
    }
  }
  @keyframes puff {
    from {
      opacity: 1;
      scale: 0.4;
    }
    60% {
      opacity: 1;
    }
  }
  @keyframes flash {
    from {
      opacity: 1;
      stroke-width: 0.25;
    }
  }
</style>
