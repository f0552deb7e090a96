<!-- @component The buttons in the corner of the play screen. A small screen folds the lesser ones into a menu. -->
<script lang="ts">
  import type { Command } from '@tileturn/shell/play';
  import type { Snippet } from 'svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { muted } from './preference.svelte.ts';

  interface Props {
    send: (command: Command) => void;
    onedit: (() => void) | undefined;
    children?: Snippet;
  }
  let { send, onedit, children }: Props = $props();

  let unfolded = $state(false);
  const lesser = $derived([
    ...(onedit ? [{ icon: 'edit', label: 'Edit this level', onclick: onedit }] : []),
    { icon: 'share', label: 'Share', onclick: () => send('share') },
    {
      ...(muted.value ? { icon: 'mute', label: 'Unmute' } : { icon: 'sound', label: 'Mute' }),
      onclick: () => send('mute'),
    },
  ]);
</script>

<div class="actions">
  {@render children?.()}
  <span class="spread">
    {#each lesser as action, index (index)}<IconButton {...action} />{/each}
  </span>
  <IconButton icon="help" label="Help" onclick={() => send('help')} />
  <span class="folded">
    <IconButton icon="more" label="More" onclick={() => (unfolded = true)} />
  </span>
</div>

{#if unfolded}
  <Dialog title="More" onclose={() => (unfolded = false)}>
    {#each lesser as { icon, label, onclick } (label)}
      <button
        class="button"
        onclick={() => {
          unfolded = false;
          onclick();
        }}
      >
        <Icon name={icon} />{label}
      </button>
    {/each}
  </Dialog>
{/if}

<style>
  .actions,
  span {
    display: flex;
    align-items: center;
  }
  .actions {
    grid-area: actions;
  }
  @media (width < 900px) {
    .spread {
      display: none;
    }
  }
  @media (width >= 900px) {
    .folded {
      display: none;
    }
  }
</style>
