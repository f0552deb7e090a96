import { defaultExclude, defineConfig } from 'vitest/config';

/** These add a game to the catalogue, which no other file may see. */
const ALONE = ['**/test/third-game.test.ts'];

export default defineConfig({
  test: {
    // Node loads the source itself, as the solvers run slowly under Vite's module runner. No test
    // mocks a module, which `nodeLoader` is for.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ['--import=tsx', '--conditions=@tileturn/source'],
    // No test is timed; the limit only ends one that hangs, on however busy a machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      { extends: true, test: { name: 'alone', include: ALONE } },
      {
        extends: true,
        // Loading the engines afresh for each file would take a third of the time.
        test: {
          name: 'shared',
          include: ['**/test/*.test.ts'],
          exclude: [...defaultExclude, ...ALONE],
          isolate: false,
        },
      },
    ],
  },
});
