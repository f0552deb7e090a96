import { sveltekit } from '@sveltejs/kit/vite';
import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite';

const SOURCE = '@tileturn/source';

/** A play page and all that it imports go in one file, which packs far better than a dozen. */
const PLAY = {
  name: 'play',
  test: /(\+layout|\+error|\[number\].\+page|generated.root)\.(svelte|js)$|client-optimized.app\.js$/,
};

export default defineConfig({
  plugins: [sveltekit()],
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  worker: { format: 'es' },
  build: {
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: { groups: [PLAY] } } },
  },
});
