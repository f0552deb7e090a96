<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    multiple?: boolean;
    /** Picks a folder, and gives every file in it. */
    folder?: boolean;
    onpick: (files: File[]) => void;
  }
  let { label, multiple = false, folder = false, onpick }: Props = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    onpick([...input.files!]);
    // Or picking the same file again, now mended, would be no change.
    input.value = '';
  }
</script>

<label class="button">
  <Icon name="file" />{label}
  <input class="unseen" type="file" {multiple} webkitdirectory={folder || undefined} {onchange} />
</label>

<style>
  label {
    position: relative;
  }
</style>
