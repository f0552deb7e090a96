import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  kit: {
    adapter: adapter(),
    // One build serves from any folder of any host.
    paths: { relative: true },
  },
};
