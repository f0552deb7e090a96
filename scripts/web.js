import { turbo } from './workspace.js';

await turbo(['build', '--filter=@tileturn/web'], { quiet: true });
await import(new URL('../apps/web/serve.js', import.meta.url).href);
