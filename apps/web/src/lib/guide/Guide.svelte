<!-- @component How to play a game, in pictures that its own rules draw. -->
<script lang="ts">
  import type { Game, Point, Scene } from '@tileturn/core';
  import { cornerBetween } from '$lib/board/motion.ts';
  import PieceIcon from '$lib/board/PieceIcon.svelte';
  import Still from '$lib/board/Still.svelte';
  import { EXAMPLES } from './examples.ts';

  let { game }: { game: Game } = $props();

  const DANGERS = { 'hit-now': 'hit now', 'hit-next': 'hit after the next step' };

  const pictures = $derived(
    (EXAMPLES[game.id] ?? []).map(({ files, moves }): { scene: Scene; trail?: Point[] } => {
      let state = game.load(...files);
      const scene = game.scene(state);
      const trail = [scene.focus];
      for (const move of moves) {
        const { focus } = game.scene((state = game.step(state, move)));
        trail.push(cornerBetween(trail.at(-1)!, focus), focus);
      }
      return { scene, trail: moves ? trail : undefined };
    }),
  );
  const hasDanger = $derived(
    pictures.some(({ scene }) =>
      scene.look({ ...scene, x: 0, y: 0 }).cells.some((row) => row.some(({ danger }) => danger)),
    ),
  );
</script>

<ol>
  {#each game.howToPlay as rule, index (rule)}
    <li>
      {#if pictures[index]}<Still game={game.id} shape={1.6} {...pictures[index]} />{/if}
      <p>{rule}</p>
    </li>
  {/each}
</ol>
<ul aria-label="Pieces">
  {#each game.pieces.filter(({ role }) => role !== 'open') as piece (piece.id)}
    <li><PieceIcon {piece} />{piece.name}</li>
  {/each}
  {#each hasDanger ? Object.entries(DANGERS) : [] as [style, name] (style)}
    <li>
      <svg viewBox="-.05 -.05 1.1 1.1" width="30" aria-hidden="true">
        <rect class={style} width="1" height="1" rx="0.16" />
      </svg>
      {name}
    </li>
  {/each}
</ul>

<style>
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: 20px;
    font-size: 0.98rem;
    line-height: 1.35;

    :global(svg) {
      margin-bottom: 10px;
      border-radius: var(--radius);
    }
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;

    li {
      display: flex;
      align-items: center;
      gap: 8px;
      padding: 6px 14px 6px 10px;
      border-radius: var(--radius);
      background: var(--sunken);
      font-size: 0.95rem;
    }
  }
</style>
