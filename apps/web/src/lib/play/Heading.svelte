<!-- @component The top of the play screen: where the player is, and how they are doing. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import { describePar, parFigure } from '@tileturn/shell';
  import type { Play, PlayView } from '@tileturn/shell/play';
  import type { Snippet } from 'svelte';
  import Stars from '$lib/ui/Stars.svelte';

  interface Props {
    play: Play;
    view: PlayView;
    place: string | undefined;
    /** The way back. */
    children: Snippet;
  }
  let { play, view, place, children }: Props = $props();

  const { number, title } = $derived(play.puzzle);
  const { par, starsPossible, hinted } = $derived(view);
  const shortest = $derived(typeof par === 'object' && par.shortest < par.perfect && par.shortest);
  const outlook = $derived(
    `${plural(starsPossible, 'star')} ${view.stars ? 'earned' : 'still possible'}${hinted ? ', as this attempt had help' : ''}`,
  );
</script>

<div class="masthead">
  {@render children()}
  <div class="name">
    <p class="roomy">{place ?? (number ? `Level ${number}` : play.game.title)}</p>
    <h1 data-number={number}>{title}</h1>
  </div>
  <div class="outlook" title={outlook}>
    <span class="roomy" aria-hidden="true">{view.stars ? 'Earned' : 'Possible'}</span>
    <Stars count={starsPossible} label={outlook} />
  </div>
  <dl>
    <div>
      <dt>Moves</dt>
      <dd>{view.turn}</dd>
    </div>
    <div title="Par {describePar(par)}">
      <dt>
        Par{#if shortest}<span class="roomy">, all coins</span>{/if}
      </dt>
      <dd>{parFigure(par)}</dd>
    </div>
    {#if shortest}
      <div class="roomy">
        <dt>Shortest</dt>
        <dd>{shortest}</dd>
      </div>
    {/if}
    {#each view.scene.counters as { label, value } (label)}
      <div>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  .masthead {
    display: grid;
    grid-area: heading;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0 6px;
    white-space: nowrap;
  }
  .name > * {
    overflow: hidden;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name p,
  .outlook .roomy,
  dt {
    color: var(--muted);
    font-size: 0.8rem;
    font-weight: 500;
    line-height: 1.2;
  }
  .name p {
    color: var(--accent);
  }
  h1 {
    font-size: 1.55rem;
  }
  dl {
    display: flex;
    gap: 6px;
    margin: 0;
  }
  dd {
    margin: 0;
    font-weight: 600;
  }
  @media (width >= 900px) and (height >= 600px) {
    .outlook,
    dl div {
      display: grid;
      justify-items: center;
      min-width: 4.2rem;
      padding: 4px 12px;
      border-radius: 12px;
      background: var(--sunken);
      font-size: 1.25rem;
      line-height: 1.1;
    }
  }
  @media (width < 900px), (height < 600px) {
    .roomy {
      display: none;
    }
    .masthead {
      grid-template-columns: auto minmax(0, auto) 1fr;
      align-content: center;
      column-gap: 0;
      font-size: 0.85rem;
      line-height: 1.2;

      > :global(button) {
        grid-row: span 2;
      }
    }
    h1 {
      padding-right: 6px;
      font-size: 1.05rem;

      &[data-number]::before {
        content: attr(data-number) '. ';
        color: var(--accent);
      }
    }
    dl {
      grid-column: 2 / -1;
      gap: 8px;
      overflow: hidden;

      div:not(.roomy) {
        display: flex;
        align-items: baseline;
        gap: 3px;
      }
    }
  }
</style>
