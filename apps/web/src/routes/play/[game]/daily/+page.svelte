<script lang="ts">
  import { addDays, gameById, today } from '@tileturn/shell';
  import { dailyPuzzle, dayOf } from '@tileturn/shell/daily';
  import { afterNavigate, goto } from '$app/navigation';
  import { dailyAddress, gameAddress, query } from '$lib/addresses.ts';
  import DailyReport from '$lib/daily/DailyReport.svelte';
  import NewDay from '$lib/daily/NewDay.svelte';
  import Streaks from '$lib/daily/Streaks.svelte';
  import { currentDate } from '$lib/daily/today.ts';
  import { run } from '$lib/jobs.ts';
  import { saved, store } from '$lib/progress.ts';
  import GeneratedPlay from '$lib/saved/GeneratedPlay.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  const game = $derived(params.game);
  const date = $derived(query('date'));
  const calendar = $derived(
    gameAddress(game, `calendar/${date ? `?month=${date.slice(0, 7)}` : ''}`),
  );
  const when = $derived(date === currentDate() ? 'Today' : 'An earlier day');

  const isWon = $derived(date && dayOf(saved(), game, date).result);

  /** Yesterday's date, while the player is asked whether to finish its level. */
  let unfinished = $state<string>();
  let sharing = $state(false);
  /** The day on which the player chose this level. A tab that is loaded again chose on the level's day. */
  let chosenOn = $state<string>();

  // The date goes in the address, so that a reload after midnight keeps the level.
  afterNavigate(({ type }) => {
    chosenOn = type === 'enter' ? date : today();
    const yesterday = dayOf(store, game, addDays(today(), -1));
    const isInHand = (): boolean =>
      store.unfinished().some((it) => it.game === game && it.daily === yesterday.date);
    // The list of unfinished games is read last, as it grows with the years.
    const ask =
      !date && yesterday.begun && !yesterday.result && !dayOf(store, game).begun && isInHand();
    unfinished = ask ? yesterday.date : undefined;
    if (!date && !ask)
      void goto(dailyAddress(game, today()), { replaceState: true, keepFocus: true });
  });
</script>

{#if unfinished}
  <Notice
    title="A new day"
    text="Yesterday’s level is unfinished. It stays in the calendar, whichever you choose."
  >
    <a class="button primary" href={dailyAddress(game, today())} data-sveltekit-replacestate>
      Play today’s level
    </a>
    <a class="button" href={dailyAddress(game, unfinished)} data-sveltekit-replacestate>
      Finish yesterday’s
    </a>
  </Notice>
{:else}
  <GeneratedPlay
    make={async (signal) => (date ? dailyPuzzle(store, { game, date }, run, signal) : undefined)}
    place="{when} · {gameById(game).title}"
    back={calendar}
    next={{ label: 'calendar', go: () => goto(calendar) }}
  >
    {#snippet tools()}
      {#if isWon}
        <IconButton icon="daily" label="Share this day’s result" onclick={() => (sharing = true)} />
      {/if}
    {/snippet}
    {#snippet afterWin()}
      <Streaks {game} />
      <button class="button" onclick={() => (sharing = true)}>
        <Icon name="share" />Share result
      </button>
    {/snippet}
  </GeneratedPlay>
  {#if chosenOn && chosenOn < currentDate() && !dayOf(saved(), game, currentDate()).begun}
    <NewDay {game} onclose={() => (chosenOn = today())} />
  {/if}
{/if}

{#if sharing && date}
  <Dialog title="Share your result" onclose={() => (sharing = false)}>
    <p class="muted">It gives no move away.</p>
    <DailyReport {game} {date} />
  </Dialog>
{/if}
