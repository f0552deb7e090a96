<script lang="ts">
  import { at } from '$lib/addresses.ts';
  import EditorHome from '$lib/editor/EditorHome.svelte';
</script>

<svelte:head>
  <title>Editor · Tileturn</title>
</svelte:head>

<div class="page">
  <div>
    <h1>Make a level</h1>
    <p class="muted">
      The solver checks every stroke. Drafts are saved in this browser as you go, and you can
      <a href={at('builder/')}>build a pack</a> from them.
    </p>
  </div>
  <EditorHome />
</div>

<style>
  .page {
    gap: 20px;
  }
</style>
