import { promptGame } from '@tileturn/engine-mario/classic';
import { campaignLevel } from '@tileturn/shell/campaigns';
import { isNumber } from '../level.ts';

export function classic(file: string | undefined): Promise<void> {
  return promptGame({
    file,
    builtIn: (name) => (isNumber(name) ? campaignLevel('mario', Number(name)).files[0] : undefined),
  });
}
