<script lang="ts">
  import { page } from '$app/state';
  import { at } from '$lib/addresses.ts';
  import Notice from '$lib/ui/Notice.svelte';
</script>

<Notice title="This page did not load" text={page.error?.message ?? ''}>
  <a class="button" href={at('')} data-sveltekit-reload>Back to the games</a>
</Notice>
