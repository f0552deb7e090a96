<script lang="ts">
  import PackLevelPage from '$lib/packs/PackLevelPage.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<PackLevelPage pack={data.pack} puzzle={data.puzzle} />
