<script lang="ts">
  import '../app.css';
  import '$lib/board/board.css';
  import '$lib/art/mario.css';
  import '$lib/art/prison.css';
  import type { Snippet } from 'svelte';
  import { at } from '$lib/addresses.ts';
  import { saved } from '$lib/progress.ts';

  let { children }: { children: Snippet } = $props();

  $effect(() => document.body.setAttribute('data-ready', ''));
</script>

<header>
  <a class="brand" href={at('')}>
    <img src={at('icon.svg')} alt="" width="36" height="36" />Tileturn
  </a>
</header>

<main>
  {#if saved().warning}<p class="warning" role="alert">{saved().warning}</p>{/if}
  <div class="content">{@render children()}</div>
</main>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 16px;
    width: 100%;
    max-width: 1160px;
    margin: 0 auto;
    padding: 14px var(--gutter);
  }
  :global(body:has(.play-screen)) header {
    display: none;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 10px;
    color: inherit;
    font-size: 1.45rem;
    font-weight: 600;
    text-decoration: none;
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
