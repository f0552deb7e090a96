import { GAMES } from '@tileturn/shell';
import type { LevelSource } from '@tileturn/shell/packs';

/** Whether the editor can take a level of a pack, which may be broken. */
export function isEditable({ game, files }: Pick<LevelSource, 'game' | 'files'>): boolean {
  return GAMES.some(({ id, parts }) => id === game && parts.length === files.length);
}
