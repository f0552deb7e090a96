import { defaultExclude, defineConfig, type ViteUserConfig } from 'vitest/config';

/** Runs the tests in these folders: a pattern, from where vitest starts. */
export function configFor(folders: string): ViteUserConfig {
  // This adds a game to the catalogue, which no other file may see.
  const alone = [`${folders}/test/third-game.test.ts`];
  return defineConfig({
    test: {
      // Node loads the source itself, as the solvers run slowly under Vite's module runner. No test
      // mocks a module, which `nodeLoader` is for.
      experimental: { viteModuleRunner: false, nodeLoader: false },
      execArgv: ['--import=tsx', '--conditions=@tileturn/source'],
      // No test is timed; the limit only ends one that hangs, on however busy a machine.
      testTimeout: 300_000,
      hookTimeout: 300_000,
      projects: [
        { extends: true, test: { name: 'alone', include: alone } },
        {
          extends: true,
          // Loading the engines afresh for each file would take a third of the time.
          test: {
            name: 'shared',
            include: [`${folders}/test/**/*.test.{ts,tsx}`],
            exclude: [...defaultExclude, ...alone],
            isolate: false,
          },
        },
      ],
    },
  });
}

export default configFor('**');
