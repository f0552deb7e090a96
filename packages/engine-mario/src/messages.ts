import type { Event } from './state.ts';

/** The original game's words. Other events pass in silence there. */
export const CLASSIC_MESSAGES = {
  goal: 'Congratulations! You finished the level',
  'hit-monster': 'Hit a monster!',
  fell: 'Fell off the level!',
  'attacked-left': 'Attacking the monster on your left!',
  'attacked-right': 'Attacking the monster on your right!',
  'nothing-to-attack': 'No monsters to attack!',
} as const satisfies Partial<Record<Event, string>>;
