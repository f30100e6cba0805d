// Bundles what Next does not: the `bookdate` command with its worker threads, and the service worker.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'));

async function commands() {
  const workers = filesIn('src').filter((file) => file.endsWith('.worker.ts'));
  rmSync('dist', { recursive: true, force: true });
  await build({
    entryPoints: [
      { in: 'src/cli/main.ts', out: 'cli' },
      ...workers.map((file) => ({ in: `src/${file}`, out: path.basename(file, '.ts') })),
    ],
    outdir: 'dist',
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    // Packages are bundled too, which halves the time to start. These must stay beside their own files.
    external: ['next', 'sharp', '@electric-sql/pglite', 'pg-native'],
    banner: {
      js: `import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);`,
    },
    minifyWhitespace: true,
    lineLimit: 500,
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
}

async function serviceWorker() {
  const staticFiles = filesIn('.next/static').filter((file) => !file.endsWith('.map'));
  await build({
    entryPoints: ['src/client/service-worker/index.ts'],
    outfile: 'public/sw.js',
    bundle: true,
    minify: true,
    define: {
      BUILD_ID: JSON.stringify(readFileSync('.next/BUILD_ID', 'utf8')),
      STATIC_FILES: JSON.stringify(staticFiles.map((file) => `/_next/static/${file}`)),
    },
  });
}

await { commands, 'service-worker': serviceWorker }[process.argv[2]]();
