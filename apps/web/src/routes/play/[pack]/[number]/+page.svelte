<script lang="ts">
  import PackPlay from '$lib/packs/PackPlay.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<PackPlay pack={data.pack} puzzle={data.puzzle} />
