<!-- @component Help, sharing and the way to the editor. They are fetched when first asked for. -->
<script module lang="ts">
  export type DialogKind = 'help' | 'share' | 'challenge' | 'edit';
</script>

<script lang="ts">
  import type { Command, Play } from '@tileturn/shell/play';
  import { levelActions } from '$lib/share/level-actions.ts';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    kind: DialogKind;
    play: Play;
    offers: (command: Command) => boolean;
    onclose: () => void;
  }
  let { kind, play, offers, onclose }: Props = $props();

  /** Without these, only help can be asked for. */
  const actions = levelActions();
</script>

<!-- A browser may never fetch a failed script again, so only a reload is sure to help. -->
{#snippet failed()}
  <Dialog title="That could not be loaded" {onclose}>
    <p>
      The connection failed, or Tileturn has been updated. Reload the page once you are online. Your
      moves are kept.
    </p>
    <div class="row">
      <button class="button primary" onclick={() => location.reload()}>Reload</button>
      <button class="button" onclick={onclose}>Play on</button>
    </div>
  </Dialog>
{/snippet}

{#if kind === 'help'}
  {#await import('$lib/guide/HelpDialog.svelte') then { default: HelpDialog }}
    <HelpDialog {play} {offers} {onclose} />
  {:catch}
    {@render failed()}
  {/await}
{:else if kind === 'edit'}
  {#await actions!.edit(play.puzzle) catch}{@render failed()}{/await}
{:else}
  {#await actions!.loadShareDialog() then { default: ShareDialog }}
    <ShareDialog
      puzzle={play.puzzle}
      moves={play.moves}
      withMoves={kind === 'challenge'}
      {onclose}
    />
  {:catch}
    {@render failed()}
  {/await}
{/if}
