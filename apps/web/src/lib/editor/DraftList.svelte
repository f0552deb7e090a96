<script lang="ts">
  import { plural, type Game } from '@tileturn/core';
  import { titleOf, type FiledDraft } from '@tileturn/shell/editor';
  import Icon from '$lib/ui/Icon.svelte';
  import { drafts } from './drafts.ts';

  interface Props {
    game: Game;
    current: string | undefined;
    onopen: (draft: FiledDraft) => void;
  }
  let { game, current, onopen }: Props = $props();

  let listed = $derived(drafts.list(game.id));
  /** The draft whose deletion has been asked for once. */
  let doomed = $state<string>();

  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const refresh = (): unknown => (listed = drafts.list(game.id));

  function remove(id: string): void {
    if (doomed !== id) return void (doomed = id);
    drafts.remove(id);
    refresh();
  }
</script>

<svelte:window onstorage={refresh} />

{#if listed.drafts.length > 0}
  <h2>Your drafts</h2>
  <ul>
    {#each listed.drafts as draft (draft.id)}
      <li>
        <button class="button draft" onclick={() => onopen(draft)}>
          <span>{titleOf(draft)}</span>
          <small class="muted">
            {draft.id === current ? 'Open now' : dates.format(draft.savedAt)}
          </small>
        </button>
        {#if draft.id !== current}
          <button
            class={['button', doomed === draft.id ? 'doomed' : 'quiet']}
            aria-label="{doomed === draft.id ? 'Delete for good' : 'Delete'}: {titleOf(draft)}"
            onclick={() => remove(draft.id)}
            onblur={() => (doomed = undefined)}
          >
            {#if doomed === draft.id}Delete for good{:else}<Icon name="close" />{/if}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}
{#if listed.unreadable > 0}
  <p class="muted">
    Damaged or from a newer Tileturn, and left untouched: {plural(listed.unreadable, 'draft')}.
  </p>
{/if}

<style>
  h2 {
    font-size: 1.1rem;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: 6px;
  }
  .draft {
    flex: 1;
    flex-direction: column;
    align-items: start;
    gap: 2px;
    padding-block: 6px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  small {
    font-weight: 400;
  }
  .quiet {
    padding: 0;
  }
  .doomed {
    color: var(--bad);
  }
</style>
