<!-- @component A button that does what a key does, and shows that key where there is room. -->
<script lang="ts">
  import { keyName, KEYS, type Command } from '@tileturn/shell/play';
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
    /** It does more than the key would. */
    keyless?: boolean;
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
    keyless,
    send,
  }: Props = $props();

  /** Q moves on AZERTY, so going back shows Esc. */
  const key = $derived(keyName(KEYS[command].at(command === 'back' ? -1 : 0)!));
</script>

<button
  class="button {kind}"
  {disabled}
  aria-label={name}
  aria-pressed={pressed}
  title={keyless ? undefined : `${name ?? label} (${key})`}
  onclick={() => send(command)}
>
  <Icon name={icon} />
  <span class="label">{label}</span>
  {#if !keyless}<kbd aria-hidden="true" data-key={key}>{key}</kbd>{/if}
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
  /* With less room, the label goes under the icon and the key. */
  @media (pointer: coarse), (width < 1440px) {
    button {
      display: grid;
      grid-template-columns: auto auto;
      place-content: center;
      place-items: center;
      gap: 1px 0;
      padding: 0 6px;
    }
    .label {
      grid-area: 2 / 1 / 3 / 3;
      font-size: 0.78rem;
    }
    .label:last-child {
      grid-column: 1;
    }
    kbd {
      margin-left: 4px;
      line-height: 1.45;
    }
  }
  @media (pointer: coarse), (width < 900px) {
    .label {
      grid-column: 1;
      font-size: 0.72rem;
    }
    kbd {
      display: none;
    }
  }
</style>
