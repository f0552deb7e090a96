<!-- @component Opens a level or a pack from files, a folder or a pasted link. -->
<script lang="ts">
  import { findLinks, isWholeLink } from '@tileturn/shell/links';
  import { goto } from '$app/navigation';
  import { at } from '$lib/addresses.ts';
  import { linkTo } from '$lib/share/links.ts';
  import FileOpener from './FileOpener.svelte';

  let link = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void openLink(link);
  }

  /** Only the part from "#" or "play/" on matters, so the link may name any site. */
  function openLink(text: string): Promise<void> {
    const fragment = findLinks(text).find(isWholeLink);
    if (fragment) return goto(at(`open/${fragment}`));
    const page = /^[^#]*\/(play\/[^#]+)$/.exec(text.trim())?.[1];
    if (page) return goto(at(page));
    return goto(at(`open/#${text.slice(text.indexOf('#') + 1).replace(/\s+/g, '')}`));
  }
</script>

<div class="page">
  <div>
    <h1>Open a level or a pack</h1>
    <p class="muted">Your files never leave this device.</p>
  </div>
  <!-- As a link, an opened level survives a reload. -->
  <FileOpener onopen={async (puzzle) => goto(await linkTo(puzzle))} onlink={openLink} />
  <form class="row" {onsubmit}>
    <label>
      Or paste a link, from any copy of Tileturn
      <input bind:value={link} required autocomplete="off" spellcheck="false" />
    </label>
    <button class="button">Open link</button>
  </form>
</div>

<style>
  .page {
    gap: 20px;
    max-width: 820px;
  }
  form {
    align-items: end;
  }
  label {
    display: grid;
    flex: 1 1 240px;
  }
</style>
