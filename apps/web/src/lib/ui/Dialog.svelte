<!-- @component A modal dialog, open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  let { title, wide = false, onclose, children }: Props = $props();

  let dialog: HTMLDialogElement;
  $effect(() => dialog.showModal());

  // The `close` event comes a frame late, and would undo a key that has opened the dialog again.
  let closed = false;
  function close(): void {
    if (closed) return;
    closed = true;
    dialog.close();
    onclose();
  }

  // Safari has no `closedby`. A drag that only ends outside, as in selecting text, must not close.
  let pressedOutside = false;
  function isOutside({ target, clientX: x, clientY: y }: MouseEvent): boolean {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }
</script>

<dialog
  bind:this={dialog}
  class={['card', { wide }]}
  aria-label={title}
  oncancel={close}
  onclose={close}
  onpointerdown={(event) => (pressedOutside = isOutside(event))}
  onclick={(event) => pressedOutside && isOutside(event) && close()}
>
  <div class="top">
    <h2>{title}</h2>
    <IconButton icon="close" label="Close" onclick={close} />
  </div>
  {@render children()}
</dialog>

<style>
  dialog[open] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 16px;
    width: 32rem;
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 16px);
    padding: 14px clamp(14px, 4vw, 26px) 26px;
    box-shadow: var(--shadow);
    color: inherit;
    overscroll-behavior: contain;

    &.wide {
      width: 60rem;
    }
  }
  dialog::backdrop {
    background: #100e20a0;
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
