<!-- @component A pack as its author's own game, with nothing of the site. It fills the page. -->
<script lang="ts">
  import { isPlayable, type Pack } from '@tileturn/shell/packs';
  import { tick, type Snippet } from 'svelte';
  import PackPlay from '$lib/packs/PackPlay.svelte';
  import { followPars } from '$lib/packs/pars.svelte.ts';
  import { showLevelCard } from '$lib/packs/show-level.ts';
  import SavedPlay from '$lib/saved/SavedPlay.svelte';
  import { offerLevelActions } from '$lib/share/level-actions.ts';
  import SavingNote from './SavingNote.svelte';
  import TitlePage from './TitlePage.svelte';

  interface Props {
    pack: Pack;
    solutions?: boolean;
    /** The moves that came with the link to a level. */
    theirs?: string;
    /** The number of the level in play, or 0 for the title page. */
    level: number;
    /** More for the line of credit. */
    credit?: Snippet;
  }
  let { pack, solutions = true, theirs, level = $bindable(), credit }: Props = $props();

  offerLevelActions(undefined);

  const parOf = followPars(() => pack);
  const playable = $derived(pack.levels.filter(isPlayable));
  // The store knows the hopeless levels only of the packs in its library.
  const toWin = $derived({
    ...pack,
    levels: playable.filter((each) => parOf(each) !== 'unsolvable'),
  });
  const puzzle = $derived(playable.find(({ number }) => number === level));
  const title = $derived(pack.title);

  async function open(wanted = 0): Promise<void> {
    level = wanted;
    await tick();
    scrollTo(0, 0);
    if (!wanted) document.querySelector('h1')!.focus({ preventScroll: true });
  }

  async function back(): Promise<void> {
    const left = level;
    await open();
    showLevelCard(left);
  }
</script>

<div class="standalone">
  <SavingNote />
  <div class="screen">
    {#if !puzzle}
      <TitlePage {pack} {toWin} {parOf} onopen={open} {credit} />
    {:else if pack.levels.length === 1}
      <SavedPlay
        puzzle={{ ...puzzle, number: undefined }}
        {title}
        {solutions}
        {theirs}
        onback={() => open()}
      />
    {:else}
      <PackPlay pack={toWin} {puzzle} {title} {solutions} onback={back} onnext={open} />
    {/if}
  </div>
</div>

<style>
  .standalone {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }
  .screen {
    position: relative;
    flex: 1;
  }
</style>
