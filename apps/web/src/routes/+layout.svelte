<script lang="ts">
  import '$lib/styles.ts';
  import font from '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2?url';
  import type { Snippet } from 'svelte';
  import { browser } from '$app/environment';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { at, isEmbedded } from '$lib/addresses.ts';
  import { followReleases } from '$lib/releases.ts';
  import { setUpPage } from '$lib/set-up-page.svelte.ts';
  import { isFramed } from '$lib/share/frame.ts';
  import { offerLevelActions } from '$lib/share/level-actions.ts';
  import { previewOf } from '$lib/share/previews.ts';
  import SavingNote from '$lib/standalone/SavingNote.svelte';
  import StorageGuard from '$lib/store/StorageGuard.svelte';
  import DisplayButton from '$lib/ui/DisplayButton.svelte';

  let { children }: { children: Snippet } = $props();

  const PAGES = { 'packs/': 'Packs', 'edit/': 'Editor', 'open/': 'Open', 'progress/': 'Progress' };

  const [title, description] = $derived(previewOf(page));

  setUpPage();
  followReleases();
  offerLevelActions({
    async edit(puzzle) {
      const { editorAddress } = await import('$lib/share/links.ts');
      await goto(await editorAddress(puzzle));
    },
    loadShareDialog: () => import('$lib/share/ShareDialog.svelte'),
  });
  $effect(() => {
    // These addresses are relative to the first page, and a browser may read them on a later one.
    for (const link of document.querySelectorAll<HTMLLinkElement>('[rel$=icon], [rel=manifest]'))
      link.setAttribute('href', link.href);
  });
</script>

<svelte:head>
  <title>{title} · Tileturn</title>
  <meta name="description" content={description} />
  <meta property="og:site_name" content="Tileturn" />
  <meta property="og:title" content={title} />
  <meta property="og:description" content={description} />
  <!-- Importing the font also puts its licence in licences.txt. The build gives its address from the host's root. -->
  <link rel="preload" as="font" href={browser ? font : at(font.slice(1))} crossorigin="anonymous" />
</svelte:head>

{#if !isEmbedded}
  <header>
    <a class="brand" href={at('')} aria-label="Tileturn">
      <img src={at('icon.svg')} alt="" width="36" height="36" /><span>Tileturn</span>
    </a>
    <nav aria-label="Site">
      {#each Object.entries(PAGES) as [address, name] (address)}
        <a
          href={at(address)}
          aria-current={page.route.id?.startsWith(`/${address.split('/')[0]}`) && 'page'}
        >
          {name}
        </a>
      {/each}
    </nav>
    {#if page.route.id !== '/unreachable'}<DisplayButton />{/if}
  </header>
{/if}

<main>
  <StorageGuard quiet={isFramed || isEmbedded} />
  <div class="content">{@render children()}</div>
  {#if isFramed && !isEmbedded}<SavingNote />{/if}
</main>

{#if page.route.id === '/'}
  <footer><a class="muted" href={at('licences.txt')} data-sveltekit-reload>Licences</a></footer>
{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    max-width: 1160px;
    margin: 0 auto;
    padding: 14px var(--gutter);
  }
  footer {
    text-align: center;

    a {
      display: inline-block;
      padding: 12px;
      font-size: 0.9rem;
    }
  }
  /* The page is built with its header, and app.html marks an embed before that is drawn. */
  :global([data-embed]) header {
    display: none;
  }
  /* Display may have been opened while the level was on its way. */
  :global(body:has(.play-screen)) header:not(:has(:global(dialog))) {
    display: none;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 10px;
    min-width: 44px;
    min-height: 44px;
    color: inherit;
    font-size: clamp(1.25rem, 5vw, 1.45rem);
    font-weight: 600;
    text-decoration: none;
  }
  nav {
    display: flex;
    margin-left: auto;

    a {
      min-width: 44px;
      padding: 0 clamp(4px, 4vw - 8px, 14px);
      border-radius: 12px;
      color: inherit;
      font-size: clamp(0.92rem, 3.8vw, 1.0625rem);
      font-weight: 500;
      line-height: 44px;
      text-align: center;
      text-decoration: none;
    }
    a:hover,
    [aria-current='page'] {
      background: var(--sunken);
    }
  }
  @media (forced-colors: active) {
    nav [aria-current='page'] {
      text-decoration: underline;
    }
  }
  @media (width < 560px) {
    header {
      padding-right: 4px;
    }
    .brand span {
      display: none;
    }
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  .content {
    position: relative;
    flex: 1;
  }
</style>
