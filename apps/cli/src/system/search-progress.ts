import { hasScreen } from './output.ts';
import type { SearchProgress } from '@tileturn/core';

const QUIET_MS = 300;
const ERASE_LINE = '\r\x1b[K';

/**
 * Runs a search, and once it has gone on for a while shows on a terminal how much of its budget is
 * spent. Nothing listens for Ctrl-C, so that ends the process at once, even in mid-search.
 */
export async function withProgress<T>(
  search: (onProgress: (progress: SearchProgress) => void) => T,
): Promise<Awaited<T>> {
  const quietUntil = Date.now() + QUIET_MS;
  let shown = false;
  try {
    return await search(({ states, maxStates }) => {
      // Node sets up standard error when it is first used, which a quick search need not pay for.
      if (Date.now() < quietUntil || !hasScreen(process.stderr)) return;
      const percent = Math.floor((100 * states) / maxStates);
      process.stderr.write(
        `${ERASE_LINE}Searching: ${percent}% of the budget spent. Ctrl-C cancels. `,
      );
      shown = true;
    });
  } finally {
    if (shown) process.stderr.write(ERASE_LINE);
  }
}
