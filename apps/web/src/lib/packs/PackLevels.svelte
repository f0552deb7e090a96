<!-- @component The list of a pack's levels, with the stars won. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import { STAR_RULES } from '@tileturn/shell';
  import type { Standing } from '@tileturn/shell/library';
  import { isPlayable, type BrokenLevel, type Pack } from '@tileturn/shell/packs';
  import type { Destination } from './destination.ts';
  import LevelCard from './LevelCard.svelte';
  import type { ParOf } from './pars.svelte.ts';
  import Tally from './Tally.svelte';

  interface Props {
    pack: Pack;
    standing: Standing;
    parOf: ParOf;
    to: (level: number) => Destination;
    onmend?: (level: BrokenLevel) => void;
  }
  let { pack, standing, parOf, to, onmend }: Props = $props();

  const playable = $derived(pack.levels.filter(isPlayable));
  const broken = $derived(pack.levels.length - playable.length);
  const hopeless = $derived(playable.filter((level) => parOf(level) === 'unsolvable').length);
</script>

<section class="stack">
  <div class="row spread">
    <h2>Levels</h2>
    <Tally {standing} />
  </div>
  {#if broken > 0}
    <p class="bad">This pack has {plural(broken, 'broken level')}, which play skips.</p>
  {/if}
  {#if hopeless > 0}
    <p class="bad">
      This pack has {plural(hopeless, 'level')} that cannot be won, which play skips.
    </p>
  {/if}
  <ol class="columns">
    {#each pack.levels as level (level)}
      <li><LevelCard {level} {parOf} to={to(level.number)} {onmend} /></li>
    {/each}
  </ol>
  <p class="muted">{STAR_RULES}</p>
</section>

<style>
  ol {
    --least: clamp(138px, 20vw, 200px);
  }
</style>
