import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium, type LaunchOptions } from '@playwright/test';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
/** Chromium without its windows and menus. It runs the tests in about half the time. */
const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** How to launch Chromium here. Installs one if there is none, and throws if that fails. */
export function launchOptions({ orShell = false } = {}): LaunchOptions {
  const names = orShell ? [...SHELLS, ...NAMES] : NAMES;
  return { executablePath: find(names) ?? install(names), args: QUIET };
}

function find(names: string[]): string | undefined {
  const { CHROME_BIN } = process.env;
  if (CHROME_BIN) return which.sync(CHROME_BIN);
  const onPath = names.map((name) => which.sync(name, { nothrow: true }));
  return [...onPath, chromium.executablePath()].find(
    (path): path is string => path !== null && existsSync(path),
  );
}

function install(names: string[]): string {
  const withApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  execSync(
    withApt
      ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium chromium-headless-shell'
      : 'npx playwright install chromium',
    { stdio: 'inherit', cwd: fileURLToPath(new URL('../..', import.meta.url)) },
  );
  const found = find(names);
  if (found) return found;
  throw new Error('No Chromium was found, even after installing one. Set CHROME_BIN to its path.');
}
