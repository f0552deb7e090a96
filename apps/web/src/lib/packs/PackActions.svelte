<!-- @component The ways to get another pack. -->
<script lang="ts">
  import { at } from '$lib/addresses.ts';
  import Icon from '$lib/ui/Icon.svelte';
</script>

<div class="row">
  <a class="button" href={at('open/')}><Icon name="file" />Open a pack</a>
  <a class="button" href={at('builder/')}><Icon name="add" />Build a pack</a>
</div>
