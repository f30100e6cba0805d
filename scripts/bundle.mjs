// Bundles what Next does not: the `bookdate` command with its worker threads, and the service worker.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
}

async function serviceWorker() {
  if (!existsSync('src/client/service-worker/index.ts')) return writeFileSync('public/sw.js', '');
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
