<!-- @component Shows the hinted input beside the player. In cell coordinates. -->
<script lang="ts">
  import type { Input, Point } from '@tileturn/core';

  let { input, player }: { input: Input; player: Point } = $props();

  const OFFSETS: Partial<Record<Input, [number, number]>> = {
    left: [-1, 0],
    right: [1, 0],
    down: [0, 1],
  };
  const [across, down] = $derived(OFFSETS[input] ?? [0, -1]);
</script>

<g transform="translate({player.x + across + 0.5} {player.y + down + 0.5}) scale(0.025)">
  <circle r="16" fill="var(--gold)" />
  <use href="#icon-{input}" x="-12" y="-12" fill="none" />
</g>

<style>
  g {
    stroke: #2b2447;
    stroke-width: 2.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
