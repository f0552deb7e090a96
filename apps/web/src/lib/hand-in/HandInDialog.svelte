<script lang="ts">
  import { grouped, plural } from '@tileturn/core';
  import { handInFile, handInFor, makeHandInLink } from '@tileturn/shell/links';
  import { isPlayable, type Pack } from '@tileturn/shell/packs';
  import { awaited } from '$lib/awaited.svelte.ts';
  import { download } from '$lib/download.ts';
  import CopyText from '$lib/menu/CopyText.svelte';
  import { saved } from '$lib/progress.ts';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';

  let { pack, site, onclose }: { pack: Pack; site?: string; onclose: () => void } = $props();

  let player = $state('');

  const handIn = $derived(handInFor(pack, (key) => saved().result(key)?.moves));
  const link = awaited(() => makeHandInLink(handIn, site));

  // Enter clicks the button too. A sandboxed frame may not let a form be submitted.
  function onclick(event: MouseEvent): void {
    event.preventDefault();
    if (link.value) download(...handInFile(handIn, link.value, player));
  }
</script>

<Dialog title="Hand in my results" {onclose}>
  {#if handIn.wins.length === 0}
    <p>There is nothing to hand in yet. Win a level first.</p>
  {:else}
    <p>
      You have won {grouped(handIn.wins.length)} of
      {plural(pack.levels.filter(isPlayable).length, 'level')}. Send the file or the
      {site ? 'link' : 'code'}. Each holds the moves of your best wins here, and nothing else.
    </p>
    <form class="row">
      <label>
        Your name, for the file
        <input bind:value={player} autocomplete="name" />
      </label>
      <button class="button primary" {onclick}><Icon name="download" />Download</button>
    </form>
    {#if link.value}<CopyText label={site ? 'Link' : 'Code'} text={link.value} />{/if}
    {#if link.fault}<p class="bad" role="alert">{link.fault}</p>{/if}
  {/if}
</Dialog>

<style>
  p,
  form {
    text-align: start;
  }
  form {
    align-items: end;
  }
  label {
    display: grid;
    gap: 4px;
    flex: 1 1 180px;
  }
</style>
