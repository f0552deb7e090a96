<script lang="ts">
  import AddedPack from '$lib/packs/AddedPack.svelte';
  import PackPage from '$lib/packs/PackPage.svelte';
</script>

<AddedPack>
  {#snippet children(pack)}<PackPage {pack} />{/snippet}
</AddedPack>
