<script lang="ts">
  import { freshSeed, type Puzzle } from '@tileturn/shell';
  import { randomDifficulty, randomJob, setRandomDifficulty } from '@tileturn/shell/daily';
  import { afterNavigate, goto } from '$app/navigation';
  import { gameAddress, query, SAVED_ELSEWHERE } from '$lib/addresses.ts';
  import DifficultyPicker from '$lib/daily/DifficultyPicker.svelte';
  import RandomWins from '$lib/daily/RandomWins.svelte';
  import { run } from '$lib/jobs.ts';
  import { store } from '$lib/progress.ts';
  import GeneratedPlay from '$lib/saved/GeneratedPlay.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  const game = $derived(params.game);
  const seed = $derived(query('seed'));
  const resumed = $derived(store.puzzle(query('saved') ?? ''));
  const difficulty = $derived(
    resumed?.random ?? Number(query('difficulty') ?? randomDifficulty(store, game)),
  );

  let choosing = $state(false);

  /** All that makes the level goes in the address, so that a reload or a friend gets the same. */
  function show(difficulty: number, seed = freshSeed()): void {
    choosing = false;
    const search = new URLSearchParams({ difficulty: `${difficulty}`, seed });
    void goto(`?${search}`, { replaceState: true, keepFocus: true });
  }

  function change(picked: number): void {
    setRandomDifficulty(store, game, picked);
    if (picked === difficulty) choosing = false;
    else show(picked);
  }

  async function make(signal: AbortSignal): Promise<Puzzle | undefined> {
    if (query('saved') && !resumed) throw new Error(SAVED_ELSEWHERE);
    return resumed ?? (seed ? run(randomJob(game, difficulty, seed), signal) : undefined);
  }

  afterNavigate(() => {
    if (!query('saved') && !(seed && query('difficulty'))) show(difficulty, seed);
  });
</script>

<GeneratedPlay
  {make}
  back={gameAddress(game)}
  next={{ label: 'another', go: () => show(difficulty) }}
>
  {#snippet tools()}
    <IconButton icon="skip" label="Skip, or change difficulty" onclick={() => (choosing = true)} />
  {/snippet}
  {#snippet afterWin()}<RandomWins {game} {difficulty} />{/snippet}
</GeneratedPlay>

{#if choosing}
  <Dialog title="Another level" onclose={() => (choosing = false)}>
    <RandomWins {game} {difficulty} />
    <DifficultyPicker value={difficulty} onpick={change} />
    <button class="button primary" onclick={() => show(difficulty)}>
      <Icon name="skip" />Skip this level
    </button>
  </Dialog>
{/if}
