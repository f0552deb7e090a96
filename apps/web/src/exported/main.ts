// Starts an exported game. vite.game.config.ts builds it into page.html.

import '$lib/styles.ts';
import { DATA_ID, readExportData, storageNameOf } from '@tileturn/shell/export';
import { mount } from 'svelte';
import { ART_SHEET } from '$lib/art-sheet.ts';
import { openStore } from '$lib/progress.ts';
import ExportedGame from './ExportedGame.svelte';

const textOf = (id: string): string => document.getElementById(id)!.textContent;

async function start(target: HTMLElement): Promise<void> {
  const game = readExportData(textOf(DATA_ID));
  await openStore(storageNameOf(game));
  document.getElementById('art')!.innerHTML = ART_SHEET;
  // A page that a browser has saved again holds what was on show.
  target.replaceChildren();
  mount(ExportedGame, { target, props: { game, licences: textOf('licences') } });
}

const main = document.querySelector('main')!;
start(main).catch(({ message }: Error) => (main.textContent = message));
