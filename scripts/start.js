import { turbo } from './workspace.js';

await turbo(['build', '--filter=tileturn'], { quiet: true });
// npm runs scripts at the top of the project, but paths count from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../apps/cli/dist/tileturn.js', import.meta.url).href);
