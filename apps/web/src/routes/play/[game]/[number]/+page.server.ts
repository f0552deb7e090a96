import { GAMES } from '@tileturn/shell';
import { campaign } from '@tileturn/shell/campaigns';
import type { EntryGenerator } from './$types';

export const entries: EntryGenerator = () =>
  GAMES.flatMap(({ id }) => campaign(id).map(({ number }) => ({ game: id, number: `${number}` })));
