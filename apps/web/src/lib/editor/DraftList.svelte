<!-- @component The drafts of all games. A deleted one can be restored until it is purged. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import { gameById } from '@tileturn/shell';
  import { draftTitle, type DraftList, type FiledDraft } from '@tileturn/shell/editor';
  import { onMount } from 'svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import DraftPicture from './DraftPicture.svelte';
  import { draftAddress, drafts } from './drafts.ts';

  let listed = $state.raw<DraftList>({ drafts: [], deleted: [], unreadable: 0 });
  /** These keep their place, so that a second click does not land on the next draft. */
  const justDeleted = $state<string[]>([]);
  let purging = $state(false);

  const cards = $derived(
    [...listed.drafts, ...listed.deleted.filter(({ id }) => justDeleted.includes(id))].sort(
      (one, other) => other.savedAt - one.savedAt || one.id.localeCompare(other.id),
    ),
  );

  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const refresh = (): unknown => (listed = drafts.list());
  onMount(() => {
    refresh();
    return drafts.subscribe(refresh);
  });

  function remove({ id }: FiledDraft): void {
    justDeleted.push(id);
    drafts.delete(id);
  }

  function purge(): void {
    purging = false;
    drafts.purge(listed.deleted.map(({ id }) => id));
  }
</script>

<svelte:window onstorage={refresh} />

{#if cards.length > 0}
  <h2>Your drafts</h2>
  <ul class="cards">
    {#each cards as draft (draft.id)}
      {const title = $derived(draftTitle(draft))}
      {const deleted = $derived(listed.deleted.includes(draft))}
      <li class="card" data-game={draft.game}>
        <a href={draftAddress(draft)} inert={deleted}>
          <DraftPicture {draft} />
          <span>{title}</span>
          <small class="muted">{gameById(draft.game).title}</small>
          <small class="muted">
            {dates.format(draft.savedAt)}
          </small>
        </a>
        {#if deleted}
          <p class="gone" role="status">
            Deleted.
            <button
              class="button"
              aria-label="Undo deleting {title}"
              onclick={() => drafts.restore(draft.id)}
            >
              <Icon name="undo" />Undo
            </button>
          </p>
        {:else}
          <button class="button delete" aria-label="Delete: {title}" onclick={() => remove(draft)}>
            <Icon name="close" />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}
{#if listed.deleted.length > 0}
  <details>
    <summary>{plural(listed.deleted.length, 'deleted draft')}</summary>
    <ul class="deleted">
      {#each listed.deleted as draft (draft.id)}
        <li>
          <DraftPicture {draft} />
          <span>{draftTitle(draft)}</span>
          <button
            class="button"
            aria-label="Restore: {draftTitle(draft)}"
            onclick={() => drafts.restore(draft.id)}
          >
            Restore
          </button>
        </li>
      {/each}
    </ul>
    <button class="button" onclick={() => (purging = true)}>Delete these for good…</button>
    {#if purging}
      <p class="row" role="alert">
        This cannot be undone.
        <button class="button" onclick={() => (purging = false)}>Keep them</button>
        <button class="button" onclick={purge}>Delete for good</button>
      </p>
    {/if}
  </details>
{/if}
{#if listed.unreadable > 0}
  <p class="muted">
    Damaged or from a newer Tileturn, and left untouched: {plural(listed.unreadable, 'draft')}.
  </p>
{/if}

<style>
  h2 {
    font-size: 1.25rem;
  }
  ul {
    display: grid;
    gap: 12px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .cards {
    grid-template-columns: repeat(auto-fill, minmax(min(200px, 45%), 1fr));
  }
  .card {
    position: relative;

    &:hover {
      border-color: var(--accent);
    }
  }
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    height: 100%;
    padding-bottom: 10px;
    overflow: hidden;
    border-radius: calc(var(--radius) * 1.4 - 2px);
    color: inherit;
    line-height: 1.25;
    text-decoration: none;

    &[inert] {
      opacity: 0.15;
      /* The picture stays, but the words make room for the undo button. */
      color: transparent;
    }
    &[inert] small {
      color: inherit;
    }
    span {
      padding-top: 8px;
      font-weight: 500;
    }
    span,
    small {
      padding-inline: 10px;
    }
  }
  span {
    overflow-wrap: anywhere;
  }
  .delete {
    position: absolute;
    top: 4px;
    right: 4px;
    padding: 0;
    box-shadow: none;
  }
  .gone {
    position: absolute;
    inset: auto 0 12px;
    display: grid;
    justify-items: center;
    gap: 4px;
  }
  summary {
    padding: 10px 0;
    cursor: pointer;
  }
  .deleted {
    margin-bottom: 14px;

    li {
      display: grid;
      grid-template-columns: 80px minmax(0, 1fr) auto;
      align-items: center;
      gap: 10px;
      max-width: 30rem;
    }
  }
  .row {
    margin-top: 12px;
  }
</style>
