<!-- @component The top of the play screen: where the player is, and how they are doing. -->
<script lang="ts">
  import type { Command, Play, PlayView } from '@tileturn/shell';
  import Icon from '$lib/ui/Icon.svelte';

  interface Props {
    play: Play;
    view: PlayView;
    send: (command: Command) => void;
    onedit: (() => void) | undefined;
  }
  let { play, view, send, onedit }: Props = $props();

  const NO_PAR = { unsolvable: 'no win', 'gave-up': 'unknown' };

  const marks = $derived.by(() => {
    const { par } = view;
    if (typeof par !== 'object') return [{ label: 'Par', value: par ? NO_PAR[par] : '…' }];
    if (par.perfect === par.shortest) return [{ label: 'Par', value: par.perfect }];
    return [
      { label: 'Par, all coins', value: par.perfect },
      { label: 'Shortest', value: par.shortest },
    ];
  });
  const figures = $derived([
    { label: 'Moves', value: view.turn },
    ...marks,
    ...view.scene.counters,
  ]);
</script>

{#snippet tool(icon: string, label: string, onclick: () => void)}
  <button class="button quiet" aria-label={label} title={label} {onclick}>
    <Icon name={icon} />
  </button>
{/snippet}

<div class="top">
  {@render tool('back', 'Back', () => send('back'))}
  <div class="name">
    <p>{play.puzzle.number ? `Level ${play.puzzle.number}` : play.game.title}</p>
    <h1>{play.puzzle.title}</h1>
  </div>
  <dl>
    {#each figures as { label, value } (label)}
      <div>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  <div class="tools">
    {#if onedit}{@render tool('edit', 'Edit this level', onedit)}{/if}
    {@render tool('share', 'Share', () => send('share'))}
    {@render tool('help', 'Help', () => send('help'))}
  </div>
</div>

<style>
  .top {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 2px 8px;
  }
  button {
    min-width: 38px;
    padding: 0;
  }
  .name p,
  dt {
    color: var(--muted);
    font-size: 0.8rem;
    font-weight: 500;
    line-height: 1.2;
    white-space: nowrap;
  }
  .name p {
    color: var(--accent);
  }
  h1 {
    overflow: hidden;
    font-size: clamp(1.1rem, 3vw, 1.55rem);
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  dl {
    display: flex;
    gap: 6px;
    margin: 0;

    div {
      min-width: 4.2rem;
      padding: 4px 12px;
      border-radius: 12px;
      background: var(--sunken);
      text-align: center;
    }
  }
  dd {
    margin: 0;
    font-size: 1.25rem;
    font-weight: 600;
    line-height: 1.1;
    white-space: nowrap;
  }
  .tools {
    display: flex;
  }
  @media (width < 640px) and (orientation: portrait) {
    .top {
      grid-template-columns: auto minmax(0, 1fr) auto;
      column-gap: 0;
    }
    dl {
      grid-area: 2 / 1 / 3 / -1;

      div {
        flex: auto;
        min-width: 0;
        padding: 3px 6px;
      }
    }
    dd {
      font-size: 1.05rem;
    }
  }
</style>
