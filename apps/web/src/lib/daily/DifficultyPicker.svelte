<script lang="ts">
  import { DIFFICULTIES } from '@tileturn/core';
  import { difficultyName } from '@tileturn/shell/daily';

  let { value, onpick }: { value: number; onpick: (difficulty: number) => void } = $props();
</script>

<fieldset>
  <legend>Difficulty: {difficultyName(value)}</legend>
  {#each DIFFICULTIES as each (each)}
    <button
      type="button"
      class="button icon"
      title={difficultyName(each)}
      aria-pressed={each === value}
      onclick={() => onpick(each)}
    >
      {each}
    </button>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    gap: 5px;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
    font-size: 0.9rem;
  }
</style>
