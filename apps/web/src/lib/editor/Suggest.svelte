<!-- @component Asks the solver for changes, and lists its offers. -->
<script lang="ts">
  import type { Aim } from '@tileturn/shell/analysis';
  import type { Editing, EditView } from '@tileturn/shell/editor';

  interface Props {
    editing: Editing;
    view: EditView;
    onpreview: () => void;
  }
  let { editing, view, onpreview }: Props = $props();

  const { offers, verdict } = $derived(view);
  const aims: [Aim, string][] = $derived(
    verdict.result === 'unsolvable'
      ? [['harder', 'Make it winnable']]
      : [
          ['harder', 'Harder'],
          ['tidier', 'Tidier'],
        ],
  );
  const status = $derived.by(() => {
    if (!offers) return 'Small changes, tried by the solver.';
    if (offers.failure) return `The solver failed. ${offers.failure}`;
    if (offers.busy) return 'Trying changes…';
    if (offers.list.length > 0) return 'Each is proved winnable. Pick one to see it.';
    if (offers.stopped) return 'You stopped the search before it had found a change.';
    if (verdict.result === 'gave-up') return 'Nothing can be offered until the par is proved.';
    return 'None of the changes that were tried helps.';
  });
</script>

<section aria-labelledby="suggest">
  <h2 id="suggest">Suggest</h2>
  <div class="aims">
    {#each aims as [aim, label] (aim)}
      <button
        class="button"
        aria-pressed={offers?.aim === aim}
        onclick={() => editing.suggest(aim)}
      >
        {label}
      </button>
    {/each}
    <button class="button" disabled={!offers?.busy} onclick={() => editing.stopSearches()}>
      Stop
    </button>
  </div>
  <p class="muted" role="status">{status}</p>
  {#each offers?.list ?? [] as offer (offer.cells.map(({ x, y }) => [x, y]).join() + offer.text)}
    {const shown = $derived(offer === offers?.previewed)}
    <button
      class="button offer"
      aria-pressed={shown}
      onclick={() => {
        editing.preview(offer);
        onpreview();
      }}
    >
      {offer.text}
    </button>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .aims {
    display: flex;
    gap: 6px;

    button {
      flex: auto;
    }
  }
  button,
  p {
    font-size: 0.9rem;
  }
  .offer {
    justify-content: start;
    padding-block: 8px;
    font-weight: 400;
    line-height: 1.25;
    text-align: left;
  }
</style>
