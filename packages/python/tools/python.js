// How tests and the benchmark run Python on this checkout.

import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @param {string} path */
const near = (path) => fileURLToPath(new URL(path, import.meta.url));

/**
 * The first Python that can import all these modules, if one can.
 * @param {...string} modules
 */
export function pythonWith(...modules) {
  // A system's own packages serve only its own Python, which another on the path may hide.
  return ['python3', 'python', '/usr/bin/python3'].find(
    (python) => spawnSync(python, ['-c', `import ${modules.join(', ')}`]).status === 0,
  );
}

/** The variables under which `import tileturn` finds this package, and starts the built command. */
export function pythonEnv(command = near('../../../apps/cli/dist/tileturn.js')) {
  return {
    ...process.env,
    PYTHONPATH: [near('..'), process.env.PYTHONPATH].filter(Boolean).join(delimiter),
    TILETURN_COMMAND: `"${process.execPath}" "${command}"`,
  };
}
