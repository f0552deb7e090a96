<!-- @component Offers a backup where the browser has not agreed to keep the player's work. -->
<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { downloadBackup } from './backup.ts';
  import { isAtRisk } from './persistence.svelte.ts';
</script>

{#if isAtRisk()}
  <div class="row">
    <p>This browser may clear your progress and drafts if you stay away, or if space runs short.</p>
    <button class="button" onclick={downloadBackup}><Icon name="download" />Save a backup</button>
  </div>
{/if}

<style>
  div {
    padding: 10px 14px 13px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  p {
    flex: 1 1 240px;
    font-size: 0.95rem;
  }
</style>
