import { isBelow, readSaved, writeSaved } from '@tileturn/core/state';
import { itemsOf, NO_ITEMS, withItem } from './item-set.ts';
import { readLevel, type Level } from './level.ts';
import { writeLevel } from './render.ts';
import { COIN, FELL } from './rules.ts';
import { checkState, EVENTS, type Snapshot, type State } from './state.ts';

/** A state, with its level, as one line of text. */
export function save(state: State): string {
  const { level, checkpoint, event } = checkState(state);
  return writeSaved('mario', [writeLevel(level)], {
    ...writeSnapshot(level, state),
    checkpoint: checkpoint && writeSnapshot(level, checkpoint),
    event,
  });
}

/** The state that `save` wrote. Throws a `RestoreError` for any other text. */
export function restore(text: string): State {
  return readSaved('mario', text, ([file = ''], position) => {
    const level = readLevel(file);
    const now = readSnapshot(level, position);
    const checkpoint = readSnapshot(level, position.checkpoint);
    const event = EVENTS.find((each) => each === position.event);
    if (!now || !event || (position.checkpoint !== undefined && !checkpoint)) return undefined;
    return { level, x: now.x, y: now.y, gone: now.gone, score: now.score, checkpoint, event };
  });
}

/** Items are numbered column by column from the left, and upward within a column. */
function writeSnapshot({ itemBits }: Level, { x, y, gone }: Snapshot): object {
  return { x, y, gone: itemsOf(gone, itemBits) };
}

function readSnapshot(level: Level, written: unknown): Snapshot | undefined {
  const { x, y, gone: items } = Object(written) as Record<string, unknown>;
  if (!isBelow(x, level.width) || !(y === FELL || isBelow(y, level.height))) return undefined;
  if (!Array.isArray(items)) return undefined;
  let gone = NO_ITEMS;
  let score = 0;
  for (const item of new Set<unknown>(items)) {
    if (!isBelow(item, level.items.length)) return undefined;
    gone = withItem(gone, level.itemBits, item);
    if (level.tiles[level.items[item]!] === COIN) score++;
  }
  return { x, y, gone, score };
}
