<!-- @component Asks the solver for changes, and lists its offers. -->
<script lang="ts">
  import { aimsFor, describeOffers, type Editing, type EditView } from '@tileturn/shell/editor';

  interface Props {
    editing: Editing;
    view: EditView;
    onpreview: () => void;
  }
  let { editing, view, onpreview }: Props = $props();

  const { offers } = $derived(view);
</script>

<section aria-labelledby="suggest">
  <h2 id="suggest">Suggest</h2>
  <div class="aims">
    {#each aimsFor(view) as [aim, label] (aim)}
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
  <p class="muted" role="status">{describeOffers(view)}</p>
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
