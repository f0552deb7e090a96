<!-- @component Offers to import a backup that was given in place of a level. -->
<script lang="ts">
  import { at } from '$lib/addresses.ts';
  import { importBackup, type Outcome } from '$lib/backup/backup.ts';

  let { file }: { file: File } = $props();

  let importing = $state.raw<Promise<Outcome>>();
</script>

<section
  class="card stack wrap"
  aria-label="Backup"
  {@attach (card) => card.scrollIntoView({ block: 'nearest' })}
>
  <h2>{file.name} is a backup</h2>
  <p class="muted">Importing adds its results, games, packs and drafts, and replaces nothing.</p>
  <div class="row">
    <button class="button primary" onclick={() => (importing ??= importBackup(file))}>
      Import
    </button>
    <a class="button" href={at('progress/')}>See my progress</a>
  </div>
  <div role="status">
    {#await importing}
      <p>Importing…</p>
    {:then outcome}
      {#if outcome}<p class={outcome.failed ? 'bad' : 'good'}>{outcome.text}</p>{/if}
    {/await}
  </div>
</section>
