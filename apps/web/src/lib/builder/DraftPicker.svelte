<!-- @component Ticks the drafts that belong in a pack. Open while it is mounted. -->
<script lang="ts">
  import { GAMES } from '@tileturn/shell';
  import { draftTitle, type FiledDraft } from '@tileturn/shell/editor';
  import type { PlannedLevel } from '@tileturn/shell/library';
  import { describeCopy, newDocumentId } from '@tileturn/shell/store';
  import { at } from '$lib/addresses.ts';
  import DraftPicture from '$lib/editor/DraftPicture.svelte';
  import { drafts } from '$lib/editor/drafts.ts';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    levels: readonly PlannedLevel[];
    onadd: (levels: PlannedLevel[]) => void;
    onclose: () => void;
  }
  let { levels, onadd, onclose }: Props = $props();

  /** A draft that is already in the pack is not offered, so unticking loses no lesson. */
  const offered = drafts
    .list()
    .drafts.filter(({ id }) => !levels.some(({ draft }) => draft === id));

  let chosen = $state.raw<FiledDraft[]>([]);

  function toggle(draft: FiledDraft): void {
    chosen = chosen.includes(draft) ? chosen.filter((each) => each !== draft) : [...chosen, draft];
  }

  function add(): void {
    onadd(
      chosen.map((draft) => {
        const { id, game, files } = draft;
        return {
          id: newDocumentId(),
          game,
          title: draftTitle(draft),
          lesson: '',
          files,
          draft: id,
        };
      }),
    );
    onclose();
  }
</script>

<Dialog title="Add your drafts" wide={offered.length > 3} {onclose}>
  {#if offered.length === 0}
    <p>There is no draft to add. Draw a level in the editor; this pack waits under Packs.</p>
    <div class="row">
      {#each GAMES as { id, title } (id)}
        <a class="button" href={at(`edit/${id}/`)}>Draw for {title}</a>
      {/each}
    </div>
  {:else}
    <p class="muted">They are added in the order that you tick them.</p>
    <ul class="columns">
      {#each offered as draft (draft.id)}
        <li>
          <label class="card">
            <DraftPicture {draft} />
            <span class="wrap">
              <input type="checkbox" onchange={() => toggle(draft)} />{draftTitle(draft)}
            </span>
            {#if draft.copy}<small class="muted">{describeCopy(draft)}</small>{/if}
          </label>
        </li>
      {/each}
    </ul>
    <button class="button primary" disabled={chosen.length === 0} onclick={add}>
      Add to the pack
    </button>
  {/if}
</Dialog>

<style>
  ul {
    --least: 136px;
  }
  label {
    display: block;
    height: 100%;
    overflow: hidden;
    cursor: pointer;

    &:has(:checked) {
      border-color: var(--accent);
    }
  }
  span {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 8px;
    line-height: 1.2;
  }
  small {
    display: block;
    padding: 0 8px 8px;
  }
  button {
    position: sticky;
    bottom: 0;
  }
</style>
