<script lang="ts">
  import { countNotUnderstood, describeNotUnderstood } from '@tileturn/shell/progress';
  import { saved } from '$lib/progress.ts';
  import FileButton from '$lib/ui/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { importBackup, type Outcome } from './backup.ts';
  import { downloadBackup } from './download-backup.ts';

  let outcome = $state.raw<Outcome>();
  let status: HTMLElement;

  const notUnderstood = $derived(describeNotUnderstood(countNotUnderstood(saved())));

  async function onpick([file]: File[]): Promise<void> {
    if (!file) return;
    outcome = { text: 'Importing…', failed: false };
    outcome = await importBackup(file);
  }

  // What an import adds to the page above pushes its outcome down.
  $effect(() => {
    if (outcome) status.scrollIntoView({ block: 'center' });
  });
</script>

<section class="card stack" aria-labelledby="backup">
  <h2 id="backup">Backup</h2>
  <p class="muted">
    One file holds your results, games, packs, drafts and settings, and the terminal game reads it
    too. Importing adds to what is here, and replaces nothing.
  </p>
  <div class="row">
    <button class="button primary" onclick={async () => (outcome = await downloadBackup())}>
      <Icon name="download" />Export
    </button>
    <FileButton label="Import" {onpick} />
  </div>
  <p bind:this={status} class={outcome?.failed ? 'bad' : 'good'} role="status">{outcome?.text}</p>
  {#if notUnderstood}<p class="muted">{notUnderstood}</p>{/if}
</section>
