import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/support/browser.ts';

// Tests must run the engines' source, as the site does: each built engine has a core of its own.
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --conditions=@tileturn/source`;

export default defineConfig({
  testDir: 'test',
  testMatch: '*.spec.ts',
  reporter: 'list',
  forbidOnly: true,
  // No test is timed; the limits only end one that hangs, on however busy a machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: launchOptions({ orShell: true }),
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  },
});
