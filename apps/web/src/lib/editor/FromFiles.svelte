<!-- @component Starts a draft from level files, which need not load. -->
<script lang="ts">
  import { InputError } from '@tileturn/core';
  import { draftOf, groupLevels, type GivenFile } from '@tileturn/shell/files';
  import { contentsOfFile } from '@tileturn/shell/opening';
  import { readFile, withoutExtras } from '$lib/open/files.ts';
  import FileRoles from '$lib/open/FileRoles.svelte';
  import FileButton from '$lib/ui/FileButton.svelte';
  import { drafts, editAsDraft } from './drafts.ts';

  /** Files are held only while one of them is unclear. */
  let held = $state.raw<GivenFile[]>([]);
  let status = $state('');

  async function take(source: GivenFile[] | Promise<GivenFile[]>): Promise<void> {
    held = [];
    try {
      const files = await source;
      const other = files.find((file) => contentsOfFile(file).kind !== 'level');
      if (other) throw new InputError(`${other.name} is no level. Open it under Packs.`);
      const { levels, unclear } = groupLevels(files);
      status = unclear.length > 0 ? `Say what ${unclear[0]!.name} is.` : '';
      if (unclear.length > 0) held = files;
      else if (levels.length === 1) await editAsDraft(draftOf(levels[0]!));
      else for (const level of levels) drafts.start(draftOf(level));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      status = error.message;
    }
  }
</script>

<div class="row">
  <FileButton
    label="From files"
    multiple
    onpick={(picked) => take(Promise.all(withoutExtras(picked).map(readFile)))}
  />
  <p class={{ muted: !status }} role="status">
    {status || 'Each level becomes a draft, even if it does not load.'}
  </p>
</div>
{#if held.length > 0}<FileRoles files={held} onchange={take} />{/if}
