<!-- @component One of the level's files, with its problems marked in the text and listed below. -->
<script lang="ts">
  import { causeOf, MORE_PROBLEMS, type Problem } from '@tileturn/core';
  import { sentence, type Editing, type EditView } from '@tileturn/shell/editor';
  import { tick } from 'svelte';

  let { editing, view, index }: { editing: Editing; view: EditView; index: number } = $props();

  /** Browsers lay out all of a text area at each change; past this, strokes would wait for that. */
  const LONGEST_SHOWN = 20_000;
  const ROWS = { least: 3, most: 14 };

  const part = $derived(editing.game.parts[index]!);
  const text = $derived(view.draft.files[index]!);
  const problems = $derived(view.parsed.problems.filter((problem) => problem.part === part));
  const rows = $derived(Math.max(ROWS.least, text.split('\n', ROWS.most).length));

  let area = $state<HTMLTextAreaElement>();
  let wanted = $state(false);
  let scrolled = $state('0 0');

  async function goTo({ line, column }: Problem): Promise<void> {
    wanted = true;
    await tick();
    const above = area!.value.split('\n', line - 1);
    const at = above.reduce((sum, row) => sum + row.length + 1, 0) + column - 1;
    area!.setSelectionRange(at, at + 1);
    area!.focus();
  }
</script>

<section>
  <h2 id="part-{part}">{part}.txt</h2>
  {#if wanted || text.length <= LONGEST_SHOWN}
    <div class="sheet">
      <textarea
        bind:this={area}
        aria-labelledby="part-{part}"
        aria-invalid={problems.length > 0}
        aria-describedby="problems-{part}"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        wrap="off"
        {rows}
        value={text}
        oninput={({ currentTarget }) => {
          wanted = true;
          editing.type(index, currentTarget.value);
        }}
        onkeydown={({ key }) => key === 'Enter' && editing.release()}
        onfocus={() => editing.release()}
        onscroll={() => (scrolled = `${-area!.scrollLeft}px ${-area!.scrollTop}px`)}
      ></textarea>
      <div class="marks">
        {#each problems as { line, column }, each (each)}
          <mark
            style:left="{column - 1}ch"
            style:top="{line - 1}lh"
            style:translate={scrolled}
          ></mark>
        {/each}
      </div>
    </div>
  {/if}
  {#if text.length > LONGEST_SHOWN}
    <button class="button" onclick={() => (wanted = !wanted)}>
      {wanted ? 'Hide this long text to paint faster' : 'Show this long text'}
    </button>
  {/if}
  <ul id="problems-{part}">
    {#each problems as problem, each (each)}
      <li>
        <button onclick={() => goTo(problem)}>
          <b>{problem.line}:{problem.column}</b>
          {sentence(causeOf(problem))}
        </button>
      </li>
    {/each}
    {#if view.parsed.more && problems.length > 0}<li class="muted">{MORE_PROBLEMS}</li>{/if}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .sheet {
    --inset: 8px;
    position: relative;
    font: 1rem/1.2 var(--mono);
    font-variant-ligatures: none;
  }
  textarea {
    display: block;
    width: 100%;
    padding: var(--inset);
    resize: vertical;
    /* So that a column of text is a column on the screen. */
    tab-size: 1;

    &[aria-invalid='true'] {
      border-color: var(--bad);
    }
  }
  .marks {
    position: absolute;
    inset: 2px;
    overflow: hidden;
    pointer-events: none;
  }
  mark {
    position: absolute;
    margin: var(--inset);
    width: 1ch;
    height: 1lh;
    border-radius: 2px;
    outline: 2px solid var(--bad);
    background: color-mix(in srgb, var(--bad) 20%, transparent);
    forced-color-adjust: none;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;

    &:empty {
      display: none;
    }
  }
  li button {
    padding: 5px 0;
    border: 0;
    background: none;
    color: var(--bad);
    font: inherit;
    font-size: 0.9rem;
    line-height: 1.25;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  b {
    font-weight: 600;
    text-decoration: underline;
  }
</style>
