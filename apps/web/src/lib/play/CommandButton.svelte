<!-- @component A button that does what a key does, and shows that key where there is a keyboard. -->
<script lang="ts">
  import { keyName, KEYS, type Command } from '@tileturn/shell';
  import Icon from '$lib/ui/Icon.svelte';

  interface Props {
    command: Command;
    label: string;
    icon?: string;
    kind?: string;
    disabled?: boolean;
    pressed?: boolean;
    send: (command: Command) => void;
  }
  let { command, label, icon = command, kind = '', disabled, pressed, send }: Props = $props();
</script>

<button
  class="button {kind}"
  {disabled}
  aria-pressed={pressed}
  title="{label} ({keyName(KEYS[command][0]!)})"
  onclick={() => send(command)}
>
  <Icon name={icon} />
  <span class="label">{label}</span>
  <kbd aria-hidden="true">{keyName(KEYS[command][0]!)}</kbd>
</button>

<style>
  .label::first-letter {
    text-transform: uppercase;
  }
  @media (pointer: coarse), (width < 900px) {
    kbd {
      display: none;
    }
  }
</style>
