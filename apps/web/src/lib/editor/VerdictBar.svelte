<!-- @component What the solver says of the level as it stands, or of the offer on show. -->
<script lang="ts">
  import { describeVerdict, type Editing, type EditView } from '@tileturn/shell/editor';
  import Icon from '$lib/ui/Icon.svelte';

  let { editing, view }: { editing: Editing; view: EditView } = $props();

  /** Most searches end sooner, and should not make buttons come and go. */
  const LONG_MILLISECONDS = 500;

  const { verdict, parsed } = $derived(view);
  const { busy } = $derived(verdict);
  const { headline, detail, tone } = $derived(describeVerdict(view));
  const offer = $derived(view.offers?.previewed);

  let long = $state(false);
  $effect(() => {
    long = false;
    if (!busy || !parsed) return;
    const timer = setTimeout(() => (long = true), LONG_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

{#if offer}
  <div class="verdict offer">
    <p role="status"><strong>Preview</strong><span>{offer.text}</span></p>
    <div class="row">
      <button class="button" onclick={() => editing.preview(undefined)}>Keep mine</button>
      <button class="button primary" onclick={() => editing.accept(offer)}>Apply</button>
    </div>
  </div>
{:else}
  <div class="verdict {tone}" data-verdict={verdict.result}>
    <p role="status" aria-busy={busy}>
      <strong>{headline}</strong>
      <span>{detail}</span>
    </p>
    {#if long}
      {#if verdict.progress === undefined}
        <progress aria-label="Analysing"></progress>
      {:else}
        <progress aria-label="Search budget used" value={verdict.progress}></progress>
      {/if}
      <button class="button" onclick={() => editing.stopSearches()}>Stop</button>
    {:else if !busy && verdict.result !== 'invalid' && !verdict.explanation?.analysis}
      <button class="button" onclick={() => editing.check()}>Check again</button>
    {:else if verdict.result !== 'invalid'}
      <button
        class="button"
        aria-pressed={view.showAnalysis}
        onclick={() => editing.handle('analysis')}
      >
        <Icon name="solution" />Analysis
      </button>
    {/if}
  </div>
{/if}

<style>
  .verdict {
    --tone: var(--muted);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px 10px;
    min-height: 62px;
    padding: 6px 10px 8px 16px;
    border-radius: var(--radius);
    /* Forced colours drop the background, and draw this. */
    outline: 1px solid transparent;
    background: color-mix(in srgb, var(--tone) 10%, var(--surface));

    &.good {
      --tone: var(--good);
    }
    &.bad {
      --tone: var(--bad);
    }
    &.offer {
      --tone: var(--accent);
    }
  }
  p {
    display: grid;
    flex: 1 1 9rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  strong {
    color: var(--tone);
    font-size: 1.15rem;
    font-weight: 600;
  }
  span,
  button {
    font-size: 0.9rem;
  }
  progress {
    width: 6rem;
    accent-color: var(--accent);
  }
</style>
