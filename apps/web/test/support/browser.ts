import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium, type LaunchOptions } from '@playwright/test';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** How to launch Chromium here. Installs one if there is none, and throws if that fails. */
export function launchOptions(): LaunchOptions {
  return { executablePath: find() ?? install(), args: QUIET };
}

function find(): string | undefined {
  const { CHROME_BIN } = process.env;
  if (CHROME_BIN) return which.sync(CHROME_BIN);
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return [...onPath, chromium.executablePath()].find(
    (path): path is string => path !== null && existsSync(path),
  );
}

function install(): string {
  const withApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  execSync(
    withApt
      ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium'
      : 'npx playwright install chromium',
    { stdio: 'inherit', cwd: fileURLToPath(new URL('../..', import.meta.url)) },
  );
  const found = find();
  if (found) return found;
  throw new Error('No Chromium was found, even after installing one. Set CHROME_BIN to its path.');
}
