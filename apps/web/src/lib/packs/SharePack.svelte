<!-- @component Gives a pack as a link and as a file. Open while it is mounted. -->
<script lang="ts">
  import { lengthWarning, makePackLink } from '@tileturn/shell/links';
  import type { Pack } from '@tileturn/shell/packs';
  import { siteAddress } from '$lib/addresses.ts';
  import { awaited } from '$lib/awaited.svelte.ts';
  import CopyText from '$lib/menu/CopyText.svelte';
  import Publish from '$lib/share/Publish.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import DownloadPack from './DownloadPack.svelte';

  let { pack, onclose }: { pack: Pack; onclose: () => void } = $props();

  const link = awaited(() => makePackLink(pack, siteAddress()));
  const warning = $derived(link.fault ?? (link.value && lengthWarning(link.value)));
</script>

<Dialog title="Share this pack" {onclose}>
  <p class="muted">The whole pack is in the link, and in the file. Nothing is uploaded.</p>
  {#if warning}<p class="bad" role="alert">{warning} Send the file instead.</p>{/if}
  <div class="row"><DownloadPack pack={() => pack} primary={Boolean(warning)} /></div>
  {#if link.value}<CopyText label="Link" text={link.value} primary={!warning} />{/if}
  <Publish pack={() => pack} title={pack.title} link={link.value} />
</Dialog>
