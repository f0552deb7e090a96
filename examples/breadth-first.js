// Finds a shortest win by trying every move from every position, nearest first.
// Import mario's engine and levels instead, and nothing else changes.

import { key, load, MOVES, status, step } from '@tileturn/engine-prison';
import { campaign } from '@tileturn/engine-prison/levels';

function shortestWin(start) {
  const seen = new Set([key(start)]);
  const queue = [{ state: start, moves: '' }];
  for (const { state, moves } of queue) {
    if (status(state) === 'won') return moves;
    for (const move of MOVES) {
      const next = step(state, move);
      if (seen.has(key(next))) continue;
      seen.add(key(next));
      queue.push({ state: next, moves: moves + move });
    }
  }
  return undefined;
}

for (const { title, files } of campaign) console.log(`${title}: ${shortestWin(load(...files))}`);
