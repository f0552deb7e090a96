<!-- @component An exported game. The browser's history holds the level in play, for Back and reloads. -->
<script lang="ts">
  import type { ExportedGame } from '@tileturn/shell/export';
  import { setUpPage } from '$lib/set-up-page.svelte.ts';
  import { isFramed } from '$lib/share/frame.ts';
  import { openingLevel } from '$lib/standalone/opening-level.ts';
  import Standalone from '$lib/standalone/Standalone.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { game, licences }: { game: ExportedGame; licences: string } = $props();

  setUpPage();

  const levelInHistory = (): number => history.state?.level ?? openingLevel(game.pack);

  let level = $state(levelInHistory());
  let readingLicences = $state(false);

  function open(wanted: number): void {
    level = wanted;
    // A frame shares its host's history, and must not take over the host's Back button.
    history[isFramed ? 'replaceState' : 'pushState']({ level }, '');
  }
</script>

<svelte:window onpopstate={() => (level = levelInHistory())} />

<Standalone {...game} bind:level={() => level, open}>
  {#snippet credit()}
    <button class="button quiet" onclick={() => (readingLicences = true)}>Licences</button>
  {/snippet}
</Standalone>

{#if readingLicences}
  <Dialog title="Licences" wide onclose={() => (readingLicences = false)}>
    <p>These cover the game’s code, art and font. Its levels belong to their author.</p>
    <pre class="wrap">{licences}</pre>
  </Dialog>
{/if}

<style>
  button {
    color: inherit;
    font-weight: inherit;
    text-decoration: underline;
  }
  pre {
    font: 0.8rem var(--mono);
    white-space: pre-wrap;
  }
</style>
