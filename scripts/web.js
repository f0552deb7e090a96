// Builds the site and serves it. Arguments go to sirv: `--host` and `--port N` are the useful ones.

import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root, turbo } from './workspace.js';

turbo(['build', '--filter=@tileturn/web'], { quiet: true });

const web = join(root, 'apps', 'web');
const given = process.argv.slice(2);
// Browsers keep progress for each port, so the default must never change.
const port = given.some((word) => /^(-p|--port)\b/.test(word)) ? [] : ['--port=4173'];
// sirv prefers these to its arguments, and some shells set HOST to the machine's name unasked.
delete process.env.HOST;
delete process.env.PORT;

const flags = ['--etag', '--no-clear', '--no-logs', ...port, ...given];
process.argv.splice(2, Infinity, join(web, 'build'), ...flags);
createRequire(join(web, 'package.json'))('sirv-cli/bin.js');
