import { node, turbo } from './workspace.js';

await turbo(['@tileturn/web#build-game'], { quiet: true });
node('apps/web', ['node_modules/vite/bin/vite.js', 'dev', ...process.argv.slice(2)]);
