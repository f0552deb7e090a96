<!-- @component A quiet button that shows only an icon. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  let { icon, label, onclick }: { icon: string; label: string; onclick: () => void } = $props();
</script>

<button class="button quiet" aria-label={label} title={label} {onclick}>
  <Icon name={icon} />
</button>

<style>
  button {
    flex: none;
    padding: 0;
    font-size: 1.0625rem;
  }
</style>
