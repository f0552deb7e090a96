import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of outside test data. Tests that need it show as skipped where it is not set. */
export const conformance = process.env.TILETURN_CONFORMANCE;

export function readConformance(path: string): string {
  return readFileSync(join(conformance!, path), 'utf8');
}
