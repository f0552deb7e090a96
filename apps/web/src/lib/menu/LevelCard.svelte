<script lang="ts">
  import { plural, type Game } from '@tileturn/core';
  import type { Puzzle } from '@tileturn/shell';
  import { levelAddress } from '$lib/addresses.ts';
  import Still from '$lib/board/Still.svelte';
  import { saved } from '$lib/progress.ts';
  import Stars from '$lib/ui/Stars.svelte';

  let { game, level }: { game: Game; level: Puzzle } = $props();

  const result = $derived(saved().progress.results[level.key]);
</script>

<a class="card" href={levelAddress(level)}>
  <Still game={game.id} scene={game.scene(game.load(...level.files))} shape={1.75} />
  <span class="name"><b>{level.number}</b> {level.title}</span>
  <span class="score muted">
    {result ? plural(result.moves.length, 'move') : `Par ${level.par!.perfect}`}
    <Stars count={result?.stars ?? 0} />
  </span>
</a>

<style>
  a {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    height: 100%;
    overflow: hidden;
    border-radius: 16px;
    color: inherit;
    text-decoration: none;
    transition: translate 120ms;

    &:hover {
      border-color: var(--accent);
      translate: 0 -3px;
    }
  }
  .name {
    padding: 8px 10px 0;
    font-size: clamp(0.92rem, 2.5vw, 1.05rem);
    font-weight: 500;
    line-height: 1.2;
  }
  b {
    margin-right: 0.15em;
    color: var(--accent);
    font-weight: 600;
  }
  .score {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 2px 10px 8px;
    font-size: 0.85rem;

    > :global(span) {
      font-size: 1rem;
    }
  }
</style>
