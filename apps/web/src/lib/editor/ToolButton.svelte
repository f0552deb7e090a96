<!-- @component A command as a button with its icon. A tool's also shows whether it is in use. -->
<script lang="ts" module>
  /** Line icons on a grid of 24. */
  const ICONS = {
    pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
    line: 'M5 19L19 5',
    rectangle: 'M4 6h16v12H4z',
    block: 'M4 6h16v12H4zM4 8h16M4 10h16M4 12h16M4 14h16M4 16h16',
    fill: 'M9 3l8 8-7 7-6-6 7-7M4 12h12M20 15c-3 4-1 5 0 5s3-1 0-5',
    select: 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M12 4h.01M20 12h.01M12 20h.01M4 12h.01',
    copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
    cut: 'M7 4l9 12M17 4L8 16M6.5 16a2.5 2.5 0 100 5 2.5 2.5 0 000-5M17.5 16a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
    paste: 'M8 5H5v16h14V5h-3M9 3h6v4H9z',
    mirror: 'M12 3v18M8 7v10H3zM16 7v10h5z',
    flip: 'M3 12h18M7 8h10V3zM7 16h10v5z',
  } as const;
</script>

<script lang="ts">
  import { editorKeyName, sentence, type Editing } from '@tileturn/shell/editor';

  interface Props {
    editing: Editing;
    command: keyof typeof ICONS;
    pressed?: boolean;
    disabled?: boolean;
  }
  let { editing, command, pressed, disabled }: Props = $props();

  const name = $derived(sentence(command));
</script>

<button
  class="button"
  title="{name} ({sentence(editorKeyName(command))})"
  aria-pressed={pressed}
  {disabled}
  onclick={() => editing.handle(command)}
>
  <svg viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS[command]} /></svg>
  <span>{name}</span>
</button>

<style>
  button {
    flex: auto;
    flex-direction: column;
    gap: 2px;
    padding: 4px 2px;
  }
  svg {
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.1;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  span {
    font-size: 0.7rem;
  }
</style>
