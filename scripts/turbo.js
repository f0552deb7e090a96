import { turbo } from './workspace.js';

await turbo(process.argv.slice(2));
