<!-- @component A button that removes something once the player has confirmed it. -->
<script lang="ts" generics="Subject">
  import type { Snippet } from 'svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';

  interface Props {
    verb: string;
    subject: Subject;
    name: string;
    onconfirm: (subject: Subject) => void;
    /** What is lost, and what stays. */
    children: Snippet;
  }
  let { verb, subject, name, onconfirm, children }: Props = $props();

  /** Held apart from the props, which another tab may change while the question stands. */
  let asked = $state.raw<{ subject: Subject; name: string }>();
  const close = (): void => (asked = undefined);

  function confirm(): void {
    onconfirm(asked!.subject);
    close();
  }
</script>

<IconButton icon="remove" label="{verb} {name}" onclick={() => (asked = { subject, name })} />

{#if asked}
  <Dialog title="{verb} this?" onclose={close}>
    <p class="wrap"><b>{asked.name}</b><br />{@render children()}</p>
    <div class="row">
      <button class="button" onclick={close}>Keep</button>
      <button class="button primary" onclick={confirm}>{verb}</button>
    </div>
  </Dialog>
{/if}
