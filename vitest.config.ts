import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const folder = (name: string) => fileURLToPath(new URL(name, import.meta.url));

export default defineConfig({
  resolve: { alias: { '@': folder('src'), '@test': folder('test') } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['{src,test}/**/*.test.{ts,tsx}'], exclude: ['**/*.db.test.ts'] } },
    ],
  },
});
