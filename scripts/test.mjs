// Everything that checks the project, in order of how soon it fails. Sets up what it needs first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setUpApp } from './set-up.mjs';

const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';

async function step(title, ...args) {
  const started = Date.now();
  console.log(`\n== ${title}`);
  const [status] = await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'exit');
  console.log(`== ${title}: ${status === 0 ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - started) / 1000)} s`);
  if (status !== 0) process.exitCode = 1;
  return status === 0;
}

setUpApp();
await Promise.all([
  step('Lint', 'node_modules/eslint/bin/eslint.js', '.').then(() =>
    step('Formatting', 'node_modules/prettier/bin/prettier.cjs', '--check', '--log-level=warn', '.'),
  ),
  step('Types', 'node_modules/typescript/bin/tsc').then(() => step('Dead code', 'node_modules/knip/bin/knip.js')),
]);

if (!process.env.BOOKDATE_TEST_POSTGRES) console.log('\nSkipping real Postgres: BOOKDATE_TEST_POSTGRES is not set.');
const vitest = (title, ...projects) =>
  step(title, 'node_modules/vitest/vitest.mjs', 'run', ...projects.map((name) => `--project=${name}`));
await Promise.all([
  vitest('Database tests, embedded', 'embedded'),
  vitest('Unit tests', 'unit').then(
    () => process.env.BOOKDATE_TEST_POSTGRES && vitest('Database tests, Postgres', 'postgres'),
  ),
]);

const { tsImport } = await import('tsx/esm/api');
const { findChromium } = await tsImport('../test/browser.ts', import.meta.url);
const hasBrowser = findChromium() || (await step('Installing a browser', PLAYWRIGHT, 'install', 'chromium'));
if (!hasBrowser)
  console.error('No browser was found or could be downloaded. Install Chromium, or set BOOKDATE_TEST_CHROMIUM.');
else await step('Browser tests', PLAYWRIGHT, 'test');
