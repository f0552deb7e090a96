<!-- @component What a pack's page says first. Nothing until every level is won. -->
<script lang="ts">
  import type { Game } from '@tileturn/core';
  import { gameById } from '@tileturn/shell';
  import { endingOf, type Standing } from '@tileturn/shell/library';
  import { isPlayable, type Pack } from '@tileturn/shell/packs';
  import type { Snippet } from 'svelte';
  import PlayerIcon from '$lib/menu/PlayerIcon.svelte';
  import { saved } from '$lib/progress.ts';
  import Icon from '$lib/ui/Icon.svelte';

  interface Props {
    pack: Pack;
    standing: Standing;
    /** What to do next, given the game of the last level. */
    children?: Snippet<[Game]>;
  }
  let { pack, standing, children }: Props = $props();

  const { heading, lines } = $derived(endingOf(saved(), pack));
  const game = $derived(gameById(pack.levels.findLast(isPlayable)!.game));
</script>

{#if standing.won > 0 && standing.won === standing.levels}
  <section class="card stack wrap" aria-label="Ending">
    <div class="podium">
      <Icon name="star" /><PlayerIcon {game} size={96} /><Icon name="star" />
    </div>
    <h2>{heading}</h2>
    <p>{lines.join(' ')}</p>
    {#if children}<div class="row">{@render children(game)}</div>{/if}
  </section>
{/if}

<style>
  section {
    justify-items: center;
    border-color: var(--gold);
    background: radial-gradient(at top, #ffc83d55, transparent 70%) var(--surface);
    box-shadow: var(--shadow);
    text-align: center;
  }
  h2 {
    font-size: clamp(1.5rem, 4vw, 2.25rem);
  }
  .row {
    justify-content: center;
  }
  .podium {
    display: flex;
    align-items: center;
    gap: 12px;
    font-size: 2.25rem;

    > :global(:not(:nth-child(2))) {
      fill: var(--gold);
      stroke: #b97400;
      stroke-width: 1.2;
      animation: rise 700ms cubic-bezier(0.3, 2, 0.5, 1);
    }
  }
  @keyframes rise {
    from {
      scale: 0;
      rotate: -120deg;
    }
  }
</style>
