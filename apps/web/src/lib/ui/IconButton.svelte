<!-- @component A quiet button that shows only an icon. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    icon: string;
    label: string;
    disabled?: boolean;
    onclick: () => void;
  }
  let { icon, label, disabled, onclick }: Props = $props();
</script>

<button class="button quiet" aria-label={label} title={label} {disabled} {onclick}>
  <Icon name={icon} />
</button>

<style>
  button {
    flex: none;
    padding: 0;
    font-size: 1.0625rem;
  }
</style>
