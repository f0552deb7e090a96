<!-- @component A page with one thing to say: a wait, or a fault. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, text, children }: { title: string; text: string; children: Snippet } = $props();
</script>

<svelte:head>
  <title>{title} · Tileturn</title>
</svelte:head>

<div class="page">
  <h1>{title}</h1>
  <p role="status">{text}</p>
  {@render children()}
</div>

<style>
  .page {
    justify-items: center;
    gap: 20px;
    padding-top: 14dvh;
    text-align: center;
  }
  p {
    max-width: 36rem;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
