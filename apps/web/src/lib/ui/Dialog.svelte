<!-- @component A modal dialog, open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  let { title, wide = false, onclose, children }: Props = $props();

  let dialog: HTMLDialogElement;
  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} class={['card', { wide }]} aria-label={title} closedby="any" {onclose}>
  <div class="top">
    <h2>{title}</h2>
    <button class="button quiet" aria-label="Close" onclick={() => dialog.close()}>
      <Icon name="close" />
    </button>
  </div>
  {@render children()}
</dialog>

<style>
  dialog[open] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    width: 32rem;
    max-width: calc(100vw - 16px);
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
  button {
    padding: 0;
  }
</style>
