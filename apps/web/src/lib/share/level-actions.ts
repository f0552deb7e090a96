import type { Puzzle } from '@tileturn/shell';
import { getContext, setContext, type Component } from 'svelte';

/** What the site offers for a level in play. An exported or embedded game has neither. */
export interface LevelActions {
  edit(puzzle: Puzzle): Promise<void>;
  loadShareDialog(): Promise<{ default: Component<ShareProps> }>;
}

export interface ShareProps {
  puzzle: Puzzle;
  moves?: string;
  /** Whether the moves are in the link to begin with. */
  withMoves?: boolean;
  onclose: () => void;
}

const KEY = Symbol('level actions');

/** Call it while a component is set up. It holds for all components inside that one. */
export function offerLevelActions(actions: LevelActions | undefined): void {
  setContext(KEY, actions);
}

/** Call it while a component is set up. */
export function levelActions(): LevelActions | undefined {
  return getContext(KEY);
}
