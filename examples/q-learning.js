// Learns five prisons by trial and error, seeing only the 7×7 cells around the player.
// It keeps a table of what each move has been worth in each view: Q-learning.

import { createEnv, MOVES } from '@tileturn/engine-prison/env';
import { campaign } from '@tileturn/engine-prison/levels';

const env = createEnv({
  levels: campaign.slice(0, 5).map(({ files }) => files),
  count: 64,
  view: 7,
  maxTurns: 100,
  seed: 1,
  // Every turn costs, so a move that was never tried looks best, and the agent explores.
  rewards: { win: 1, loss: -1, turn: -0.01 },
});
const [LEARNING_RATE, DISCOUNT] = [0.3, 0.99];

const table = new Map();
const decoder = new TextDecoder();

/** What each move is thought to be worth in a game's view. */
function valuesOf(observations, game) {
  const view = decoder.decode(observations.subarray(game * 49, (game + 1) * 49));
  if (!table.has(view)) table.set(view, new Float32Array(MOVES.length));
  return table.get(view);
}

const actions = new Uint8Array(env.count);
let values = Array.from(actions, (_, game) => valuesOf(env.observations, game));

for (let round = 1; round <= 12; round++) {
  let [games, wins] = [0, 0];
  for (let turn = 0; turn < 600; turn++) {
    values.forEach((each, game) => (actions[game] = each.indexOf(Math.max(...each))));
    env.step(actions);
    values = values.map((before, game) => {
      const now = valuesOf(env.observations, game);
      // A game that ended has been replaced. If it only ran out of turns, it still had a future.
      const after = env.truncated[game] ? valuesOf(env.finalObservations, game) : now;
      const future = env.terminated[game] ? 0 : DISCOUNT * Math.max(...after);
      before[actions[game]] += LEARNING_RATE * (env.rewards[game] + future - before[actions[game]]);
      games += env.terminated[game] + env.truncated[game];
      wins += env.won[game];
      return now;
    });
  }
  console.log(`Round ${round}: won ${Math.round((100 * wins) / games)}% of ${games} games`);
}
