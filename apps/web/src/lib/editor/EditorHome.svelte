<!-- @component Where to start a draft of either game, and the drafts so far. -->
<script lang="ts">
  import { GAMES } from '@tileturn/shell';
  import DraftList from './DraftList.svelte';
  import FromFiles from './FromFiles.svelte';
  import Sources from './Sources.svelte';
</script>

<div class="games">
  {#each GAMES as game (game.id)}<Sources {game} />{/each}
</div>
<FromFiles />
<div id="drafts"><DraftList /></div>

<style>
  #drafts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    gap: 20px;
  }
</style>
