<!-- @component Says quietly that progress is not being saved. In a frame that is usual, and no fault. -->
<script lang="ts">
  import { saved } from '$lib/progress.ts';
</script>

{#if saved().failure}<p class="muted" role="note">Progress cannot be saved here.</p>{/if}

<style>
  p {
    font-size: 0.8rem;
    text-align: center;
  }
</style>
