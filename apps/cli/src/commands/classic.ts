import { promptGame } from '@tileturn/engine-mario/classic';

export function classic(file: string | undefined): Promise<void> {
  return promptGame({ file, builtIn });
}

async function builtIn(name: string): Promise<string | undefined> {
  if (!/^\d+$/.test(name)) return undefined;
  const { BUILT_IN_PACKS } = await import('@tileturn/shell/built-in');
  const { levelIn } = await import('@tileturn/shell/packs');
  const campaign = BUILT_IN_PACKS.find(({ id }) => id === 'mario')!;
  return levelIn(campaign, Number(name)).files[0];
}
