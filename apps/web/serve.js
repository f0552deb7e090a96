// Serves the built site. Arguments go to sirv: `--host` and `--port N` are the useful ones.

import { fileURLToPath } from 'node:url';

const build = fileURLToPath(new URL('build', import.meta.url));
const given = process.argv.slice(2);
// Browsers keep progress for each port, so the default must never change.
const port = given.some((word) => /^(-p|--port)\b/.test(word)) ? [] : ['--port=4173'];
// sirv prefers these to its arguments, and some shells set HOST to the machine's name unasked.
delete process.env.HOST;
delete process.env.PORT;

process.argv.splice(2, Infinity, build, '--etag', '--no-clear', '--no-logs', ...port, ...given);
await import('./node_modules/sirv-cli/bin.js');
