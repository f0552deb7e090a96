<!-- @component The choice of theme, of board and of letter keys. -->
<script lang="ts">
  import { contrast, noLetterKeys, theme } from '$lib/play/preference.svelte.ts';
  import { isHighContrast } from './appearance.ts';
  import Dialog from './Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const THEMES = { Light: 'light', Dark: 'dark', System: undefined } as const;
  const BOARDS = { 'With scenery': 'no', 'High contrast': 'yes' } as const;
  const LETTERS = { On: undefined, Off: 'yes' } as const;
</script>

{#snippet choices(
  legend: string,
  values: Record<string, string | undefined>,
  preference: typeof theme,
  chosen: string | undefined,
)}
  <fieldset class="row">
    <legend>{legend}</legend>
    {#each Object.entries(values) as [name, value] (name)}
      <button
        class="button"
        aria-pressed={value === chosen}
        onclick={() => (preference.value = value)}
      >
        {name}
      </button>
    {/each}
  </fieldset>
{/snippet}

<Dialog title="Display" {onclose}>
  {@render choices('Theme', THEMES, theme, theme.value)}
  {@render choices('Board', BOARDS, contrast, isHighContrast() ? 'yes' : 'no')}
  {@render choices('Letter keys as shortcuts', LETTERS, noLetterKeys, noLetterKeys.value)}
</Dialog>

<style>
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 6px;
    font-weight: 600;
  }
  button {
    flex: auto;
  }
</style>
