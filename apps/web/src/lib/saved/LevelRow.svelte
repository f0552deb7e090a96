<!-- @component A level in a list: its picture, its title, a line about it, and what can be done. -->
<script lang="ts">
  import type { Puzzle } from '@tileturn/shell';
  import type { Snippet } from 'svelte';
  import LevelPicture from '$lib/packs/LevelPicture.svelte';

  interface Props {
    /** Left out if its text is not kept, or does not load. */
    level: Puzzle | undefined;
    title: string;
    detail: Snippet;
    children: Snippet;
  }
  let { level, title, detail, children }: Props = $props();
</script>

<div class="card">
  <div class="picture"><LevelPicture {level} shape={1.3} /></div>
  <div class="wrap words">
    <h3>{title}</h3>
    <p class="muted">{@render detail()}</p>
  </div>
  <div class="actions">{@render children()}</div>
</div>

<style>
  .card {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px;
    height: 100%;
    padding: 8px 8px 11px;
  }
  .picture {
    flex: 0 0 clamp(56px, 16vw, 84px);
    margin-right: 4px;
    overflow: hidden;
    border-radius: 10px;
  }
  .words {
    flex: 1 1 130px;
  }
  .actions {
    display: flex;
    gap: 6px;
  }
  h3 {
    font-size: 1.05rem;
  }
  p {
    font-size: 0.9rem;
    line-height: 1.3;
  }
</style>
