<script lang="ts">
  import '$lib/styles.ts';
  import font from '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2?url';
  import type { Snippet } from 'svelte';
  import { browser } from '$app/environment';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { at } from '$lib/addresses.ts';
  import { askToKeepStorage } from '$lib/backup/persistence.svelte.ts';
  import { followReleases } from '$lib/releases.ts';
  import { followFrameFocus } from '$lib/share/frame.ts';
  import { offerLevelActions } from '$lib/share/level-actions.ts';
  import { guardPresses } from '$lib/ui/one-press.ts';
  import { saved } from '$lib/progress.ts';

  let { children }: { children: Snippet } = $props();

  const PAGES = { 'packs/': 'Packs', 'edit/': 'Editor', 'open/': 'Open', 'progress/': 'Progress' };

  followReleases();
  askToKeepStorage();
  offerLevelActions({
    async edit(puzzle) {
      const { editorAddress } = await import('$lib/share/links.ts');
      await goto(await editorAddress(puzzle));
    },
    loadShareDialog: () => import('$lib/share/ShareDialog.svelte'),
  });
  $effect(guardPresses);
  $effect(followFrameFocus);
  $effect(() => {
    // These addresses are relative to the first page, and a browser may read them on a later one.
    for (const link of document.querySelectorAll<HTMLLinkElement>('[rel$=icon], [rel=manifest]'))
      link.setAttribute('href', link.href);
    document.body.setAttribute('data-ready', '');
  });
</script>

<svelte:head>
  <!-- Importing the font also puts its licence in licences.txt. The build gives its address from the host's root. -->
  <link rel="preload" as="font" href={browser ? font : at(font.slice(1))} crossorigin="anonymous" />
</svelte:head>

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
</header>

<main>
  {#if saved().warning}<p class="warning" role="alert">{saved().warning}</p>{/if}
  <div class="content">{@render children()}</div>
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
    gap: 4px;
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
  :global(body:has(.play-screen)) header {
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
    margin-right: -6px;

    a {
      padding: 0 clamp(6px, 2.2vw, 14px);
      border-radius: 12px;
      color: inherit;
      font-size: clamp(0.92rem, 3.8vw, 1.0625rem);
      font-weight: 500;
      line-height: 44px;
      text-decoration: none;
    }
    a:hover,
    [aria-current='page'] {
      background: var(--sunken);
    }
  }
  @media (width < 440px) {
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
  .warning {
    padding: 4px var(--gutter);
    background: var(--gold);
    color: #2b2447;
    font-size: 0.9rem;
    text-align: center;
  }
</style>
