<script lang="ts">
  import PackPage from '$lib/packs/PackPage.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<PackPage pack={data.pack} />
