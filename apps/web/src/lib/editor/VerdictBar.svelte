<!-- @component What the solver says of the level as it stands. -->
<script lang="ts">
  import type { EditView } from '@tileturn/shell/editor';
  import Icon from '$lib/ui/Icon.svelte';
  import { sentence, wordingOf } from './verdicts.ts';

  let { view, onsolution }: { view: EditView; onsolution: () => void } = $props();

  const { verdict, parsed } = $derived(view);
  const { headline, detail, tone } = $derived(wordingOf(verdict));
</script>

<div class="verdict {tone}" data-verdict={verdict.result}>
  <p role="status" aria-busy={verdict.result === 'checking'}>
    <strong>{headline}</strong>
    <span>{parsed.problems[0] ? sentence(parsed.problems[0].message) : detail}</span>
  </p>
  {#if verdict.result === 'solved' || (verdict.result === 'checking' && view.showSolution)}
    <button class="button" aria-pressed={view.showSolution} onclick={onsolution}>
      <Icon name="solution" />Solution
    </button>
  {/if}
</div>

<style>
  .verdict {
    --tone: var(--muted);
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 62px;
    padding: 6px 10px 6px 16px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone) 10%, var(--surface));

    &.good {
      --tone: var(--good);
    }
    &.bad {
      --tone: var(--bad);
    }
  }
  p {
    display: grid;
    flex: 1;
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
</style>
