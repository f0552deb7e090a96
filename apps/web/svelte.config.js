import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // SvelteKit's own generated files are not ours to mend.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter(),
    // Some hosts hide folders whose names start with an underscore, as the default does.
    appDir: 'app',
    // One build serves from any folder of any host.
    paths: { relative: true },
    // Most components have a few lines of style, and each file would hold up the first paint.
    inlineStyleThreshold: 2500,
    serviceWorker: {
      // lib/releases.ts registers it.
      register: false,
      // Many hosts refuse dot files. Ours, `.nojekyll`, has GitHub Pages serve `__data.json`.
      files: (path) => !path.startsWith('.'),
    },
  },
};
