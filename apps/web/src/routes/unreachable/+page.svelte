<!-- What the service worker answers for an address that it has not kept, when the host is out of reach. -->
<script lang="ts">
  import { at } from '$lib/addresses.ts';
  import Notice from '$lib/ui/Notice.svelte';
</script>

<!-- A returning player's page is hidden until its script has run, and this one has none. -->
<div style:visibility="visible">
  <Notice
    title="This page did not load"
    text="Tileturn has no page at this address, and the host is out of reach. The games work offline."
  >
    <a class="button" href={at('')}>Back to the games</a>
  </Notice>
</div>
