import { sveltekit } from '@sveltejs/kit/vite';
import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite';
import { BUILD_TARGET } from './browsers.js';

const SOURCE = '@tileturn/source';

/** A level's page and all that it imports go in one file, which packs far better than two dozen. */
const PLAY = {
  name: 'play',
  test: /(\+layout|\+error|\[number\].\+page|generated.root)\.(svelte|js|ts)$|client-optimized.app\.js$|runtime.client.entry\.js$/,
};

/**
 * Keeps shared code out of the worker's entry. WebKit runs an entry again when a chunk imports it,
 * and an engine refuses the states of its own second copy.
 */
const JOBS = {
  name: 'jobs',
  test: /shell.src.jobs.jobs\.ts$|core.src.(text|state.checks|search.effort)\.ts$/,
};

/** A worker gets a solver and its rules in one request. */
const SOLVERS = {
  name: (id: string) => /(engine-\w+).src.solver.index\.ts$/.exec(id)?.[1],
};

export default defineConfig({
  plugins: [sveltekit()],
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  worker: {
    format: 'es',
    rolldownOptions: {
      output: { codeSplitting: { groups: [JOBS, SOLVERS] } },
      checks: { ineffectiveDynamicImport: false },
    },
  },
  build: {
    target: BUILD_TARGET,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      output: { codeSplitting: { groups: [PLAY] } },
      optimization: { inlineConst: { mode: 'all' } },
    },
  },
});
