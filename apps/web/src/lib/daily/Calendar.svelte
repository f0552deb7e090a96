<!-- @component A month of a game's daily levels. -->
<script lang="ts">
  import { plural } from '@tileturn/core';
  import { addMonths } from '@tileturn/shell';
  import { calendarOf, monthName, WEEKDAYS, type Day } from '@tileturn/shell/daily';
  import { goto } from '$app/navigation';
  import { dailyAddress, query } from '$lib/addresses.ts';
  import { saved } from '$lib/progress.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import Stars from '$lib/ui/Stars.svelte';
  import { currentDate } from './today.ts';

  let { game }: { game: string } = $props();

  const thisMonth = $derived(currentDate().slice(0, 7));
  const month = $derived(query('month')?.match(/^2\d{3}-(0[1-9]|1[0-2])$/)?.[0] ?? thisMonth);
  // Midnight makes another day playable.
  const weeks = $derived((currentDate(), calendarOf(saved(), game, month)));

  function turn(months: number): void {
    const options = { replaceState: true, keepFocus: true, noScroll: true };
    void goto(`?month=${addMonths(month, months)}`, options);
  }

  function describe({ date, result, onTime, begun }: Day): string {
    if (!result) return `${date}: ${begun ? 'begun' : 'not played'}`;
    return `${date}: ${result.stars} of 3 stars in ${plural(result.moves.length, 'move')}${onTime ? '' : ', won later'}`;
  }
</script>

<div class="row spread">
  <button class="button icon" aria-label="Earlier month" onclick={() => turn(-1)}>
    <Icon name="left" />
  </button>
  <h2 id="month" aria-live="polite">{monthName(month)}</h2>
  <button
    class="button icon"
    aria-label="Later month"
    disabled={month >= thisMonth}
    onclick={() => turn(1)}
  >
    <Icon name="right" />
  </button>
</div>

<table aria-labelledby="month">
  <thead>
    <tr>
      {#each WEEKDAYS as weekday (weekday)}<th class="muted">{weekday}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each weeks as week, row (row)}
      <tr>
        {#each week as day, column (column)}
          <td>
            {#if day?.playable}
              <a
                class={{ won: day.result, streak: day.onTime, begun: day.begun && !day.result }}
                href={dailyAddress(game, day.date)}
                title={describe(day)}
                aria-current={day.date === currentDate() && 'date'}
              >
                <span class="unseen">{describe(day)}</span>
                <span aria-hidden="true">{Number(day.date.slice(8))}</span>
                {#if day.result}
                  <small aria-hidden="true">
                    <Stars count={day.result.stars} />
                  </small>
                {/if}
              </a>
            {:else if day}
              <span class="muted">{Number(day.date.slice(8))}</span>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<p class="row muted legend">
  <span><i class="streak"></i>Won on the day</span>
  <span><i class="won"></i>Won later</span>
  <span><i class="begun"></i>Begun</span>
</p>

<style>
  table {
    width: 100%;
    border-spacing: clamp(2px, 0.6vw, 6px);
    table-layout: fixed;
    text-align: center;
  }
  th {
    font-size: 0.85rem;
    font-weight: 500;
  }
  td {
    padding: 0;
  }
  td > * {
    display: grid;
    place-content: center;
    height: clamp(46px, 8vw, 62px);
    line-height: 1.2;
  }
  a,
  i {
    border: 2px solid transparent;
    border-radius: 12px;
    background: var(--sunken);
  }
  a {
    position: relative;
    color: inherit;
    font-weight: 500;
    text-decoration: none;
  }
  small {
    font-size: clamp(0.68rem, 2vw, 0.9rem);
  }
  .begun {
    border: 2px dashed var(--muted);
  }
  .won {
    border-color: var(--muted);
  }
  .streak {
    border-color: #d99a00;
    background: color-mix(in srgb, var(--gold) 42%, var(--surface));
  }
  a:hover,
  [aria-current='date'] {
    box-shadow: 0 0 0 2px var(--accent);
  }
  .legend {
    justify-content: center;
    gap: 4px 16px;
    font-size: 0.85rem;
  }
  i {
    display: inline-block;
    width: 16px;
    height: 16px;
    margin-right: 6px;
    border-radius: 5px;
    vertical-align: -3px;
  }
  /* Backgrounds and shadows are not drawn here, so lines alone tell the days apart. */
  @media (forced-colors: active) {
    a {
      border-color: Canvas;
    }
    .streak {
      border: 5px double;
    }
    [aria-current='date'] {
      text-decoration: underline 3px;
    }
  }
</style>
