<!-- @component Gives a link to a level, with the moves if wanted. Open while it is mounted. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import { gameById } from '@tileturn/shell';
  import { packOfLevel } from '@tileturn/shell/export';
  import { lengthWarning } from '@tileturn/shell/links';
  import { awaited } from '$lib/awaited.svelte.ts';
  import { download } from '$lib/download.ts';
  import CopyText from '$lib/menu/CopyText.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import type { ShareProps } from './level-actions.ts';
  import { linkTo } from './links.ts';
  import Publish from './Publish.svelte';

  let { puzzle, moves = '', withMoves = false, onclose }: ShareProps = $props();

  const link = awaited(() => linkTo(puzzle, withMoves ? moves : ''));
  const warning = $derived(link.fault ?? (link.value && lengthWarning(link.value)));
</script>

<Dialog title="Share this level" {onclose}>
  <p class="muted">The whole level is in the link. Nothing is uploaded.</p>
  {#if moves}
    <label class="row">
      <input type="checkbox" bind:checked={withMoves} />
      Include my {plural(moves.length, 'move')}
    </label>
  {/if}
  {#if warning}
    <p class="bad" role="alert">{warning} Send the level's text instead.</p>
    <div class="row">
      {#each gameById(puzzle.game).parts as part, index (part)}
        <button class="button" onclick={() => download(`${part}.txt`, puzzle.files[index]!)}>
          <Icon name="download" />{part}.txt
        </button>
      {/each}
    </div>
  {/if}
  {#if link.value}<CopyText label="Link" text={link.value} primary />{/if}
  <Publish pack={() => packOfLevel(puzzle)} title={puzzle.title} link={link.value} />
</Dialog>
