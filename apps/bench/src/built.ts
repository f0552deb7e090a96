// Where the build leaves what is measured, from dist/bench.js.

import { fileURLToPath } from 'node:url';

const near = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const COMMAND = near('../../cli/dist/tileturn.js');
export const SITE = near('../../web/build');
export const ONE_LINE_INK = near('one-line-ink.js');
