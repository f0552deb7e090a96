import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@tileturn/source', 'node'] } },
  // No test is timed; the limit only ends one that hangs, on however busy a machine.
  test: { include: ['test/**/*.test.{ts,tsx}'], testTimeout: 120_000, hookTimeout: 120_000 },
});
