import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@tileturn/source', 'node'] } },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Loading the engines afresh for each file would take a third of the time. No test mocks a module.
    isolate: false,
    maxWorkers: '100%',
    // No test is timed; the limit only ends one that hangs, on however busy a machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
