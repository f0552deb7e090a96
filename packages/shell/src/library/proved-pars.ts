import type { ParStatus } from '../stars.ts';

/** Pars are proved here, and never taken from a pack's file. By level key, for the app's lifetime. */
export const provedPars = new Map<string, ParStatus>();
