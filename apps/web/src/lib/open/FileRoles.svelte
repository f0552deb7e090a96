<!-- @component Shows what each file is taken for, and lets the user say otherwise. -->
<script lang="ts">
  import { FILE_ROLES, groupLevels, type FileRole, type GivenFile } from '@tileturn/shell/files';

  interface Props {
    files: readonly GivenFile[];
    onchange: (files: GivenFile[]) => void;
  }
  let { files, onchange }: Props = $props();

  const { levels } = $derived(groupLevels(files));

  function roleOf(file: GivenFile): FileRole | undefined {
    const level = levels.find((each) => each.files.includes(file));
    const roles = FILE_ROLES.filter(({ game }) => game === level?.game);
    if (level && level.files.length < level.game.parts.length)
      return roles.find(({ isJoined }) => isJoined);
    return level && roles[level.files.indexOf(file)];
  }

  function choose(index: number, role: FileRole | undefined): void {
    onchange(role ? files.with(index, { ...files[index]!, role }) : files.toSpliced(index, 1));
  }
</script>

<div class="roles">
  {#each files as file, index (file.name)}
    <label>
      <span>{file.name} is</span>
      <select
        bind:value={
          () => FILE_ROLES.indexOf(roleOf(file)!), (chosen) => choose(index, FILE_ROLES[chosen])
        }
      >
        <option value={-1} disabled>Choose…</option>
        {#each FILE_ROLES as { game, part }, role (role)}
          <option value={role}>{game.title}: {part}</option>
        {/each}
        <option value={FILE_ROLES.length}>to be left out</option>
      </select>
    </label>
  {/each}
</div>

<style>
  .roles {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    overflow-wrap: anywhere;
  }
</style>
