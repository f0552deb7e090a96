<script lang="ts">
  import type { Cast } from '@tileturn/core';
  import { editorKeyHelp, type Editing } from '@tileturn/shell/editor';

  let { editing, cast }: { editing: Editing; cast: Cast | undefined } = $props();
</script>

<p class="muted">
  Pick a brush and a tool, and drag over the board; the right button erases. Drag a selection to
  move it. Or type in the text: the two stay in step. Drafts are saved in this browser as you go.
</p>
<dl>
  {#each editorKeyHelp(editing.editor, cast) as [deed, names] (deed)}
    <dt>{deed}</dt>
    <dd>
      {#each names as name (name)}<kbd>{name}</kbd>{/each}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 6px 12px;
    margin: 0;
  }
  dd {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 4px;
    margin: 0;
  }
</style>
