import type { ParStatus, Puzzle } from '@tileturn/shell';
import { Pars } from '@tileturn/shell/library';
import type { Pack } from '@tileturn/shell/packs';
import { run } from '$lib/jobs.ts';

export type ParOf = (level: Puzzle) => ParStatus;

/** Finds a pack's pars while a component shows it. Call it while the component is set up. */
export function followPars(pack: () => Pack | undefined): ParOf {
  let found = $state.raw<{ pars: Pars }>();

  $effect(() => {
    const wanted = pack();
    if (!wanted) return;
    const pars = new Pars(wanted, run);
    found = { pars };
    pars.subscribe(() => (found = { pars }));
    return () => pars.close();
  });

  return (level) => level.par ?? found?.pars.of(level);
}
