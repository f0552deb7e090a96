<!-- @component The buttons in the corner of the play screen. A small screen folds the lesser ones into a menu. -->
<script lang="ts">
  import type { Command } from '@tileturn/shell/play';
  import type { ComponentProps, Snippet } from 'svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import DisplayDialog from '$lib/ui/DisplayDialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { muted, unturned } from './preference.svelte.ts';

  interface Props {
    send: (command: Command) => void;
    onedit: (() => void) | undefined;
    shareable: boolean;
    explorable: boolean;
    /** Whether the level fits this screen better on its side. */
    turnable: boolean;
    children?: Snippet;
  }
  let { send, onedit, shareable, explorable, turnable, children }: Props = $props();

  let unfolded = $state(false);
  let choosingDisplay = $state(false);
  const turn = $derived({
    icon: 'turn',
    label: unturned.value ? 'Turn the board to fit' : 'Turn the board back',
    onclick: () => (unturned.value = unturned.value ? undefined : 'yes'),
  });
  const lesser: ComponentProps<typeof IconButton>[] = $derived([
    ...(turnable ? [turn] : []),
    {
      icon: 'explore',
      label: 'Explore the board',
      disabled: !explorable,
      onclick: () => send('explore'),
    },
    ...(onedit ? [{ icon: 'edit', label: 'Edit this level', onclick: onedit }] : []),
    ...(shareable ? [{ icon: 'share', label: 'Share', onclick: () => send('share') }] : []),
    { icon: 'display', label: 'Display', onclick: () => (choosingDisplay = true) },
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
    {#each lesser as { icon, label, disabled, onclick } (label)}
      <button
        class="button"
        {disabled}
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
{#if choosingDisplay}<DisplayDialog onclose={() => (choosingDisplay = false)} />{/if}

<style>
  .actions,
  span {
    display: flex;
    align-items: center;
  }
  .actions {
    grid-area: actions;
  }
  @media (width < 1100px) {
    .spread {
      display: none;
    }
  }
  @media (width >= 1100px) {
    .folded {
      display: none;
    }
  }
</style>
