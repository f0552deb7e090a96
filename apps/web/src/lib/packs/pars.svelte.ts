import type { ParStatus, Puzzle } from '@tileturn/shell';
import { Pars } from '@tileturn/shell/library';
import type { Pack } from '@tileturn/shell/packs';
import { follow } from '$lib/follow.ts';
import { run } from '$lib/jobs.ts';

export type ParOf = (level: Puzzle) => ParStatus;

/** Finds a pack's pars while a component shows it. Call it while the component is set up. */
export function followPars(pack: () => Pack | undefined): ParOf {
  let found = $state.raw<Pars>();

  $effect(() => {
    const wanted = pack();
    if (!wanted) return;
    const pars = (found = new Pars(wanted, run));
    return () => pars.close();
  });

  return (level) => level.par ?? (found && follow(found).of(level));
}
