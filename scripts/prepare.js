// npm runs this when it installs the repository from a git URL, and the command must then be built.
// pnpm runs it after every install, where a build is not wanted.

import { turbo } from './workspace.js';

if (!process.env.npm_config_user_agent?.startsWith('pnpm'))
  await turbo(['build', '--filter=tileturn'], { quiet: true });
