<!-- @component Two ways to give a pack to those who have no Tileturn: as a game of its own, and in a frame. -->
<script lang="ts">
  import {
    describeUnproved,
    embedCode,
    exportFileName,
    provePack,
    writeExport,
  } from '@tileturn/shell/export';
  import type { Pack } from '@tileturn/shell/packs';
  import { onDestroy } from 'svelte';
  import { download } from '$lib/download.ts';
  import { run } from '$lib/jobs.ts';
  import CopyText from '$lib/menu/CopyText.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import templateAddress from '../../../dist/game.txt?url';

  interface Props {
    /** Called at the click. */
    pack: () => Pack;
    title: string;
    link: string | undefined;
  }
  let { pack, title, link }: Props = $props();

  let contest = $state(false);
  let working = $state(false);
  let outcome = $state({ text: '', failed: false });

  const closing = new AbortController();
  onDestroy(() => closing.abort());

  async function fetchTemplate(): Promise<string> {
    const response = await fetch(templateAddress).catch(() => undefined);
    if (response?.ok) return response.text();
    throw new Error('The game could not be loaded. Check the connection, or reload the page.');
  }

  async function exportGame(event: MouseEvent): Promise<void> {
    if (working || event.detail > 1) return;
    working = true;
    outcome = { text: 'Checking that every level can be won...', failed: false };
    try {
      const solutions = !contest;
      const [proved, template] = await Promise.all([
        provePack(pack(), run, closing.signal),
        fetchTemplate(),
      ]);
      const name = exportFileName(proved);
      download(name, writeExport(template, { pack: proved, solutions }));
      outcome = {
        text: [`Exported ${name}.`, ...describeUnproved(proved)].join('\n'),
        failed: false,
      };
    } catch (error) {
      outcome = { text: (error as Error).message, failed: true };
    }
    working = false;
  }
</script>

<section class="stack">
  <h3>Publish</h3>
  <div class="row">
    <button class="button" onclick={exportGame}><Icon name="download" />Export as a game</button>
    <label class="row"><input type="checkbox" bind:checked={contest} />No hints or solutions</label>
  </div>
  <p class={['wrap', outcome.failed ? 'bad' : 'muted']} aria-live="polite">
    {outcome.text || 'One HTML file that plays from a disk or any host.'}
  </p>
  {#if contest}
    <p class="muted">Embed code always gives hints. Put the exported file in a frame instead.</p>
  {:else if link}
    <CopyText label="Embed code" text={embedCode(link, title)} />
  {/if}
</section>

<style>
  section {
    padding-top: 14px;
    border-top: 2px solid var(--line);
  }
  p {
    white-space: pre-line;
  }
</style>
