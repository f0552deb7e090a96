<!-- @component The analysis in words, each line beside the mark that stands for it on the board. -->
<script lang="ts">
  import type { Note } from '@tileturn/shell/analysis';
  import { findingNotes, type EditView } from '@tileturn/shell/editor';
  import type { ComponentProps } from 'svelte';
  import AnalysisMarks from './AnalysisMarks.svelte';

  let { view }: { view: EditView } = $props();

  const [left, here, right] = [-0.4, 0, 0.4].map((x) => ({ x, y: 0 }));
  const SAMPLES: Partial<Record<Note['topic'], ComponentProps<typeof AnalysisMarks>>> = {
    wins: { route: [left!, right!] },
    idle: { idle: [here!] },
    lostCoins: { lostCoins: [here!] },
    traps: { traps: [{ from: here!, to: here! }] },
  };

  const { verdict } = $derived(view);
</script>

<ul aria-label="Analysis">
  {#each findingNotes(view) as { topic, text } (text)}
    <li>
      <svg viewBox="-0.2 -0.2 1.4 1.4" aria-hidden="true">
        <AnalysisMarks {...SAMPLES[topic]} />
      </svg>
      {text}
    </li>
  {/each}
  {#if verdict.explanation && verdict.failure}<li>The analysis failed. {verdict.failure}</li>{/if}
</ul>

<style>
  ul {
    display: grid;
    align-content: start;
    /* Room is kept, so that the page does not jump with each stroke. */
    min-height: 52px;
    margin: -4px 0 0;
    padding: 0 10px;
    font-size: 0.9rem;
    line-height: 1.25;
  }
  li {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  svg {
    flex: none;
    width: 26px;
    height: 26px;
  }
</style>
