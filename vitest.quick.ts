import { configFor } from './vitest.config.ts';

// One run for them all, as starting vitest once for each would take longer than most tests.
export default configFor('packages/{core,engine-*,shell}');
