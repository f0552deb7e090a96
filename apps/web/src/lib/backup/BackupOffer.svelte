<!-- @component Offers a backup where the browser may clear the player's work, or not bring it along. -->
<script lang="ts">
  import { browser } from '$app/environment';
  import { at } from '$lib/addresses.ts';
  import { saved } from '$lib/progress.ts';
  import { holdsWork } from '$lib/store/site-store.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Outcome } from './backup.ts';
  import { downloadBackup } from './download-backup.ts';
  import { isAtRisk } from './persistence.svelte.ts';

  /** Only Safari has this. An app installed from it has a storage of its own. */
  const inSafariApp = browser ? (navigator as { standalone?: boolean }).standalone : undefined;
  const hasWork = $derived(holdsWork(saved()));

  let outcome = $state.raw<Outcome>();
</script>

{#if inSafariApp && !hasWork}
  <div class="row">
    <p>
      Played in Safari before? This app has a storage of its own. Export a backup there, and import
      it here.
    </p>
    <a class="button" href={at('progress/#backup')}>Import a backup</a>
  </div>
{:else if hasWork && (isAtRisk() || inSafariApp === false)}
  <div class="row">
    <p>
      {#if isAtRisk()}
        This browser may clear your progress and drafts if you stay away, or if space runs short.
      {/if}
      {#if inSafariApp === false}
        On the Home Screen or in the Dock, Tileturn starts empty, so take a backup along.
      {/if}
      {#if outcome}<span class="bad" role="alert">{outcome.text}</span>{/if}
    </p>
    <button class="button" onclick={async () => (outcome = await downloadBackup())}>
      <Icon name="download" />Save a backup
    </button>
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
