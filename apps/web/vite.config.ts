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
  build: { target: BUILD_TARGET, license: { fileName: 'licences.txt' } },
});
