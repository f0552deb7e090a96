import type { Game } from '@tileturn/core';
import { addDays, addMonths, isDate, today } from '@tileturn/shell';
import {
  calendarOf,
  dayOf,
  describeStreaks,
  monthName,
  streaksOf,
  WEEKDAYS,
  type Day,
} from '@tileturn/shell/daily';
import { describeRun } from '@tileturn/shell/play';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { Notes, Page, useLayout } from '../components/page.tsx';
import { Stars } from '../components/text.tsx';
import { useProgress } from '../hooks/use-progress.ts';
import { useNavigation } from '../navigation.tsx';
import { useKeys } from '../terminal/keyboard.tsx';
import { COLOURS, useTheme } from '../theme.ts';
import { DailyGame } from './game.tsx';
import { ShareDay } from './share.tsx';

const DAYS_BY: Readonly<Record<string, number>> = { left: -1, right: 1, up: -7, down: 7 };
const MONTHS_BY: Readonly<Record<string, number>> = { PageUp: -1, PageDown: 1 };
const MOST_WEEKS = 6;
/** The columns of a day with room for its stars, and without. */
const WIDE_DAY = 9;
const NARROW_DAY = 5;

export function CalendarScreen({ game }: { game: Game }): ReactElement {
  const store = useProgress();
  const navigation = useNavigation();
  const [date, setDate] = useState(today);
  const month = date.slice(0, 7);
  const picked = dayOf(store, game.id, date);
  const layout = useLayout([
    ...(['left', 'right', 'up', 'down'] as const).map((command) => ({ command, label: 'day' })),
    ...(picked.result ? [{ command: 'share', label: 'result to paste' } as const] : []),
    { keys: 'PgUp PgDn', label: 'month' },
    { command: 'confirm', label: 'play' },
    { command: 'back', label: 'back' },
  ]);
  const { width, height } = layout.body;
  const dayWidth = width >= WEEKDAYS.length * WIDE_DAY ? WIDE_DAY : NARROW_DAY;
  const gap = height >= 3 * MOST_WEEKS + 1 ? 1 : 0;

  function pick(wanted: string): void {
    if (isDate(wanted)) setDate(wanted < today() ? wanted : today());
  }
  useKeys(({ name, command }) => {
    if (command && command in DAYS_BY) pick(addDays(date, DAYS_BY[command]!));
    else if (name in MONTHS_BY) pick(`${addMonths(month, MONTHS_BY[name]!)}-01`);
    else if (command === 'confirm' || command === 'act')
      navigation.open(<DailyGame game={game.id} date={date} />);
    else if (command === 'share' && picked.result)
      navigation.open(<ShareDay game={game.id} date={date} />);
    else if (command === 'back') navigation.back();
  });

  return (
    <Page layout={layout} title={`Daily: ${game.title}`}>
      <Text bold>{monthName(month)}</Text>
      <Box
        flexDirection="column"
        height={(MOST_WEEKS + 1) * (1 + gap)}
        marginTop={gap}
        rowGap={gap}
      >
        <Text dimColor>{WEEKDAYS.map((name) => name.padEnd(dayWidth)).join('')}</Text>
        {calendarOf(store, game.id, month).map((week, row) => (
          <Box key={row}>
            {week.map((day, column) => (
              <Box key={column} width={dayWidth}>
                {day && (
                  <DayCell day={day} isPicked={day.date === date} wide={dayWidth === WIDE_DAY} />
                )}
              </Box>
            ))}
          </Box>
        ))}
      </Box>
      <Notes width={width} height={3}>
        <Text italic>{describeDay(picked)}</Text>
        <Text>{describeStreaks(streaksOf(store, game.id))}</Text>
      </Notes>
    </Page>
  );
}

function DayCell({
  day,
  isPicked,
  wide,
}: {
  day: Day;
  isPicked: boolean;
  wide: boolean;
}): ReactElement {
  const { date, result, onTime, begun, playable } = day;
  const { pointer, done, dot } = useTheme().signs;
  return (
    <Text>
      <Text bold={isPicked} dimColor={!playable} color={isPicked ? COLOURS.accent : undefined}>
        {((isPicked ? pointer : '') + Number(date.slice(-2))).padStart(3)}
      </Text>
      <Text color={COLOURS.good}>{onTime ? done : ' '}</Text>
      {result && (wide ? <Stars count={result.stars} /> : result.stars)}
      {!result && begun && dot.repeat(wide ? 3 : 1)}
    </Text>
  );
}

function describeDay({ date, result, onTime, begun }: Day): string {
  const name = date === today() ? 'Today' : date;
  if (result) return `${name}: won ${onTime ? 'on the day' : 'late'}, in ${describeRun(result)}.`;
  const streak = date === today() ? '' : ' A late win does not count for the streak.';
  return `${name}: ${begun ? 'begun' : 'not played yet'}.${streak}`;
}
