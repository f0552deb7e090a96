import { promptGame } from '@tileturn/engine-mario/classic';

export function classic(file: string | undefined): Promise<void> {
  return promptGame({ file, builtIn });
}

async function builtIn(name: string): Promise<string | undefined> {
  if (!/^\d+$/.test(name)) return undefined;
  const { campaignLevel } = await import('@tileturn/shell/campaigns');
  return campaignLevel('mario', Number(name)).files[0];
}
