<script lang="ts">
  import { dailyJob } from '@tileturn/shell';
  import GeneratedPlay from '$lib/play/GeneratedPlay.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();
</script>

<GeneratedPlay game={params.game} job={() => dailyJob(params.game)} />
