// The browsers that we support: those with all of Baseline 2023.

import baseline from 'eslint-plugin-baseline-js';

export const BUILD_TARGET = ['chrome120', 'edge120', 'firefox121', 'safari17.2', 'ios17.2'];

/** The ESLint settings that refuse any later feature. */
export const withinBaseline = {
  ...baseline.configs.recommended({ available: 2023 }),
  plugins: { 'baseline-js': baseline },
};
