import { sveltekit } from '@sveltejs/kit/vite';
import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite';
import { BUILD_TARGET } from './browsers.js';

const SOURCE = '@tileturn/source';

export default defineConfig({
  plugins: [sveltekit()],
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  // As modules, a worker loads only the solver of the game in play.
  worker: { format: 'es' },
  build: {
    target: BUILD_TARGET,
    license: { fileName: 'licences.txt' },
    // What most pages use goes in one file. Over HTTP/1.1 with 100 ms of delay, a level then opens in
    // 0.6 s, and in 0.8 s without. A lower count takes a play page past its 150 kB.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'shared', minShareCount: 11 }] } },
    },
  },
});
