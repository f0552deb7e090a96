import { findPlan, planTitle } from '@tileturn/shell/library';
import { at, query } from '$lib/addresses.ts';
import { saved } from '$lib/progress.ts';

export function planAddress(id: string): string {
  return at(`builder/?plan=${encodeURIComponent(id)}`);
}

/** In the editor, the pack in the making whose level is open, if the user came from one. */
export function wayBack(): { title: string; address: string } | undefined {
  const plan = findPlan(saved(), query('plan') ?? '');
  return plan && { title: planTitle(plan), address: planAddress(plan.key) };
}
