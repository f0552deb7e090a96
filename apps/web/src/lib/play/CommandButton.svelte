<!-- @component A button that does what a key does, and shows that key where there is room. -->
<script lang="ts">
  import { keyName, KEYS, type Command } from '@tileturn/shell';
  import Icon from '$lib/ui/Icon.svelte';

  interface Props {
    command: Command;
    label: string;
    /** Its full name, where the label is short for it. */
    name?: string;
    icon?: string;
    kind?: string;
    disabled?: boolean;
    pressed?: boolean;
    send: (command: Command) => void;
  }
  let {
    command,
    label,
    name,
    icon = command,
    kind = '',
    disabled,
    pressed,
    send,
  }: Props = $props();

  const key = $derived(keyName(KEYS[command][0]!));
</script>

<button
  class="button {kind}"
  {disabled}
  aria-label={name}
  aria-pressed={pressed}
  title="{name ?? label} ({key})"
  onclick={() => send(command)}
>
  <Icon name={icon} />
  <span class="label">{label}</span>
  <kbd aria-hidden="true">{key}</kbd>
</button>

<style>
  button {
    flex: none;
    font-size: 0.95rem;
    white-space: nowrap;
  }
  .label::first-letter {
    text-transform: uppercase;
  }
  @media (pointer: coarse), (width < 1240px) {
    button {
      flex-direction: column;
      gap: 1px;
      padding: 0 6px;
    }
    .label {
      font-size: 0.72rem;
    }
    kbd {
      display: none;
    }
  }
</style>
