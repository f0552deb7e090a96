<!-- @component What can be done with the selection. -->
<script lang="ts">
  import type { Editing, EditView } from '@tileturn/shell/editor';
  import ToolButton from './ToolButton.svelte';

  let { editing, view }: { editing: Editing; view: EditView } = $props();

  const { selection } = $derived(view);
</script>

<section aria-labelledby="arrange">
  <h2 id="arrange">
    {selection ? `Selection, ${selection.width} by ${selection.height}` : 'Whole level'}
  </h2>
  <div>
    <ToolButton {editing} command="mirror" />
    <ToolButton {editing} command="flip" />
    <ToolButton {editing} command="copy" disabled={!selection} />
    <ToolButton {editing} command="cut" disabled={!selection} />
    <ToolButton {editing} command="paste" disabled={!view.canPaste} />
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 8px;
  }
  div {
    display: flex;
    gap: 6px;
  }
</style>
