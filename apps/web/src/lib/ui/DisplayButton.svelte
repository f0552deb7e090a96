<!-- @component Opens the choice of theme and of board. -->
<script lang="ts">
  import DisplayDialog from './DisplayDialog.svelte';
  import IconButton from './IconButton.svelte';

  let open = $state(false);
</script>

<IconButton icon="display" label="Display" onclick={() => (open = true)} />
{#if open}<DisplayDialog onclose={() => (open = false)} />{/if}
