import { isBelow, readSaved, writeSaved } from '@tileturn/core/state';
import { readLevel, writeLevel } from './level.ts';
import { tileAt } from './map.ts';
import { playerMayEnter } from './rules.ts';
import { checkState, EVENTS, type State } from './state.ts';

/** A state, with its level, as one line of text. */
export function save(state: State): string {
  const { level, row, col, tick, event } = checkState(state);
  return writeSaved('prison', writeLevel(level), { row, col, tick, event });
}

/** The state that `save` wrote. Throws a `RestoreError` for any other text. */
export function restore(text: string): State {
  return readSaved('prison', text, ([map = '', guards = ''], position) => {
    const level = readLevel(map, guards);
    const { row, col, tick } = position;
    const event = EVENTS.find((each) => each === position.event);
    if (!isBelow(row, level.height) || !isBelow(col, level.width)) return undefined;
    if (!playerMayEnter(tileAt(level, row, col))) return undefined;
    if (!event || !isBelow(tick, Number.MAX_SAFE_INTEGER)) return undefined;
    return { level, row, col, tick: level.timeline.later(0, tick), event };
  });
}
