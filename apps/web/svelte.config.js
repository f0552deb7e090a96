import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  // SvelteKit's own generated files are not ours to mend.
  compilerOptions: { runes: true, warningFilter: ({ filename }) => !filename?.includes('.svelte-kit') },
  kit: {
    adapter: adapter(),
    // Some hosts hide folders whose names start with an underscore, as the default does.
    appDir: 'app',
    // One build serves from any folder of any host.
    paths: { relative: true },
  },
};
