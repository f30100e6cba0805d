import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { ISOLATED } from './test/isolated.js';

const folder = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** The same database tests run on each kind of database, a file at a time, on one database emptied before each test. */
const databaseProject = (name: string) => ({
  extends: true as const,
  test: {
    name,
    include: ['{src,test}/**/*.db.test.ts'],
    globalSetup: 'test/database/global-setup.ts',
    setupFiles: 'test/database/each-test.ts',
    fileParallelism: false,
    // Loading the server again for each file would double the time. Its caches are cleared before each test.
    isolate: false,
  },
});

export default defineConfig({
  resolve: { alias: { '@': folder('src'), '@test': folder('test') } },
  test: {
    testTimeout: 90_000,
    hookTimeout: 120_000,
    env: { BOOKDATE_LOG_LEVEL: 'error', ...ISOLATED },
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{src,test}/**/*.test.{ts,tsx}'], exclude: ['**/*.db.test.ts'] },
      },
      databaseProject('embedded'),
      ...(process.env.BOOKDATE_TEST_POSTGRES ? [databaseProject('postgres')] : []),
    ],
  },
});
