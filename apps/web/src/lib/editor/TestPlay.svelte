<!-- @component The draft, played as it stood when this was shown. Nothing is saved. -->
<script lang="ts">
  import type { Editing } from '@tileturn/shell/editor';
  import { Play } from '@tileturn/shell/play';
  import { onDestroy, untrack } from 'svelte';
  import { run } from '$lib/jobs.ts';
  import PlayScreen from '$lib/play/PlayScreen.svelte';

  let { editing, onback }: { editing: Editing; onback: () => void } = $props();

  const play = new Play(
    untrack(() => editing.puzzle()!),
    run,
  );
  onDestroy(() => play.close());
</script>

<PlayScreen {play} editable={false} {onback} />
