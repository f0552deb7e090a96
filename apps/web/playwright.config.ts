import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/support/browser.ts';

export default defineConfig({
  testDir: 'test',
  testMatch: '*.spec.ts',
  workers: 1,
  reporter: 'list',
  forbidOnly: true,
  // No test is timed; the limits only end one that hangs, on however busy a machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: launchOptions(), serviceWorkers: 'block', reducedMotion: 'reduce' },
});
