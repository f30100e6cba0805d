import { defineConfig } from '@playwright/test';
import { CHROMIUM_LAUNCH, DESKTOP } from './test/browser';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/global-setup.ts',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  fullyParallel: true,
  // The fault tests are the longest, so they start first.
  projects: [
    { name: 'faults', testMatch: 'faults.spec.ts' },
    { name: 'product', testIgnore: 'faults.spec.ts' },
  ],
  reporter: 'list',
  use: { ...DESKTOP, launchOptions: CHROMIUM_LAUNCH, serviceWorkers: 'block', screenshot: 'only-on-failure' },
});
