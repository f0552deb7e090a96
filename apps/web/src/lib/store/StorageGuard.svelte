<!-- @component Looks after the site's store: says what is not saved, and asks before it is lost. -->
<script lang="ts">
  import { keepCheckingPacks } from '@tileturn/shell/library';
  import { describeUnsaved } from '@tileturn/shell/progress';
  import { onMount } from 'svelte';
  import { at } from '$lib/addresses.ts';
  import { downloadBackup } from '$lib/backup/download-backup.ts';
  import { askToKeepStorage } from '$lib/backup/persistence.svelte.ts';
  import { run } from '$lib/jobs.ts';
  import { saved, store, wouldLoseWork } from '$lib/progress.ts';

  /** In someone else's page, blocked storage is usual, and no reason to warn or to ask. */
  let { quiet = false }: { quiet?: boolean } = $props();

  const unsaved = $derived(describeUnsaved(saved()));
  const warning = $derived(unsaved ? `${unsaved} ${saved().failure}` : saved().warning);

  askToKeepStorage(() => !quiet);
  onMount(() => keepCheckingPacks(store, run));
</script>

<svelte:window onbeforeunload={(event) => !quiet && wouldLoseWork() && event.preventDefault()} />

{#if warning && !quiet}
  <div>
    <span class="wrap" role="alert">{warning}</span>
    {#if unsaved}
      <button onclick={downloadBackup}>Save a backup</button>
      {#if !saved().readFailure}<a href={at('progress/#room')}>Make room</a>{/if}
    {/if}
  </div>
{/if}

<style>
  div {
    padding: 4px var(--gutter);
    background: var(--gold);
    color: #2b2447;
    font-size: 0.9rem;
    text-align: center;
  }
  button,
  a {
    display: inline-block;
    min-height: 24px;
    padding: 0 6px;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 600;
    text-decoration: underline;
    cursor: pointer;
  }
  /* Pages are built with no progress in them, which is not what a returning player has. */
  :global(.returning body:not([data-ready]) main) {
    visibility: hidden;
  }
</style>
