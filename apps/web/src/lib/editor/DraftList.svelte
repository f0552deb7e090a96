<!-- @component The drafts of all games. A deleted one can be restored until it is purged. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import { gameById } from '@tileturn/shell';
  import { draftTitle, type FiledDraft } from '@tileturn/shell/editor';
  import { describeCopy } from '@tileturn/shell/store';
  import { tick } from 'svelte';
  import { follow } from '$lib/follow.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import DraftPicture from './DraftPicture.svelte';
  import { draftAddress, drafts } from './drafts.ts';

  const listed = $derived(follow(drafts).list());
  /** These keep their place, so that a second click does not land on the next draft. */
  const justDeleted = $state<string[]>([]);
  let purging = $state(false);
  let list = $state<HTMLElement>();

  const cards = $derived(
    [...listed.drafts, ...listed.deleted.filter(({ id }) => justDeleted.includes(id))].sort(
      (one, other) => other.savedAt - one.savedAt || one.id.localeCompare(other.id),
    ),
  );

  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  /** The button that was pressed goes, so the focus moves to the one that takes its place. */
  async function toggle({ id }: FiledDraft, deleted: boolean): Promise<void> {
    justDeleted.push(id);
    if (deleted) drafts.restore(id);
    else drafts.delete(id);
    await tick();
    list?.querySelector<HTMLElement>(`[data-draft="${CSS.escape(id)}"] button`)?.focus();
  }

  async function purge(): Promise<void> {
    purging = false;
    drafts.purge(listed.deleted.map(({ id }) => id));
    await tick();
    (list?.querySelector('a') ?? document.querySelector<HTMLElement>('main button'))?.focus();
  }
</script>

{#if cards.length > 0}
  <h2>Your drafts</h2>
  <ul class="cards" bind:this={list}>
    {#each cards as draft (draft.id)}
      {const title = $derived(draftTitle(draft))}
      {const deleted = $derived(listed.deleted.includes(draft))}
      <li class="card" data-game={draft.game} data-draft={draft.id}>
        <a href={draftAddress(draft)} inert={deleted}>
          <DraftPicture {draft} />
          <span>{title}</span>
          {#if draft.copy}
            <small><b>{describeCopy(draft)}</b></small>
          {/if}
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
              onclick={() => toggle(draft, true)}
            >
              <Icon name="undo" />Undo
            </button>
          </p>
        {:else}
          <button
            class="button delete"
            aria-label="Delete: {title}"
            onclick={() => toggle(draft, false)}
          >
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
            onclick={() => toggle(draft, true)}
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
