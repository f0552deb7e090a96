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

{#snippet choice(name: string, chosen: boolean, onclick: () => void)}
  <button class="button" aria-pressed={chosen} {onclick}>{name}</button>
{/snippet}

<Dialog title="Display" {onclose}>
  <fieldset class="row">
    <legend>Theme</legend>
    {#each Object.entries(THEMES) as [name, value] (name)}
      {@render choice(name, theme.value === value, () => (theme.value = value))}
    {/each}
  </fieldset>
  <fieldset class="row">
    <legend>Board</legend>
    {#each Object.entries(BOARDS) as [name, value] (name)}
      {@render choice(name, isHighContrast() === (value === 'yes'), () => (contrast.value = value))}
    {/each}
  </fieldset>
  <fieldset class="row">
    <legend>Letter keys as shortcuts</legend>
    {#each Object.entries(LETTERS) as [name, value] (name)}
      {@render choice(name, noLetterKeys.value === value, () => (noLetterKeys.value = value))}
    {/each}
  </fieldset>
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
