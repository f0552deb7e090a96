<script lang="ts">
  import type { Cast } from '@tileturn/core';
  import { EDITOR_KEYS, type Editing, type EditorCommand } from '@tileturn/shell/editor';
  import { keyName } from '@tileturn/shell/play';

  let { editing, cast }: { editing: Editing; cast: Cast | undefined } = $props();

  const keys = (...commands: EditorCommand[]): string[] =>
    commands.map((command) =>
      keyName(EDITOR_KEYS[command][0]!).replace(/-.$/, (key) => key.toUpperCase()),
    );

  const lines = $derived(
    Object.entries({
      'Move the cursor': keys('left', 'up', 'down', 'right'),
      'Drag as it moves': ['Shift'],
      'Paint, erase': keys('paint', 'erase'),
      'Pick a brush': [`1–${editing.editor.brushes.length}`],
      'Pencil, line, fill': keys('pencil', 'line', 'fill'),
      'Rectangle, block': keys('rectangle', 'block'),
      'Select, select all': keys('select', 'all'),
      'Copy, cut, paste': keys('copy', 'cut', 'paste'),
      'Mirror, flip': keys('mirror', 'flip'),
      'Undo, redo': keys('undo', 'redo'),
      ...(cast && {
        [`Record the ${cast.piece.name}'s patrol, finish`]: keys('record', 'done'),
        'Earlier, later turn': keys('earlier', 'later'),
      }),
      'Show the analysis': keys('analysis'),
      'Test, come back': keys('test', 'done'),
      Share: keys('share'),
    }),
  );
</script>

<p class="muted">
  Pick a brush and a tool, and drag over the board; the right button erases. Drag a selection to
  move it. Or type in the text: the two stay in step. Drafts are saved in this browser as you go.
</p>
<dl>
  {#each lines as [deed, names] (deed)}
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
