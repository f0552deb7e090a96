import { mergeConfig } from 'vitest/config';
import base from './vitest.config.ts';

// One run for all of packages/, as starting vitest once for each would take longer than most tests.
export default mergeConfig(base, {
  test: { include: ['packages/{core,engine-*,shell}/test/*.test.ts'] },
});
