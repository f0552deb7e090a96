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
  const { stderr } = process;
  const quietUntil = Date.now() + QUIET_MS;
  let shown = false;
  try {
    return await search(({ states, maxStates }) => {
      if (!stderr.isTTY || process.env.TERM === 'dumb' || Date.now() < quietUntil) return;
      const percent = Math.floor((100 * states) / maxStates);
      stderr.write(`${ERASE_LINE}Searching: ${percent}% of the budget spent. Ctrl-C cancels. `);
      shown = true;
    });
  } finally {
    if (shown) stderr.write(ERASE_LINE);
  }
}
