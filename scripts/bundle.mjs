// Bundles what Next does not: the `bookdate` command with its worker threads, and the service worker.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';

const HASH_SUFFIX = /-[0-9a-f]{16}$/;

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
    external: ['next', 'sharp', 'tinypool', '@electric-sql/pglite', 'pg-native'],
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

/** Next reaches the packages it does not bundle through links with hashed names, and npm packs no links. */
function unlinkExternals() {
  if (!existsSync('.next/node_modules')) return;
  const links = readdirSync('.next/node_modules').filter((name) => HASH_SUFFIX.test(name));
  for (const file of filesIn('.next/server').filter((name) => name.endsWith('.js'))) {
    const location = path.join('.next/server', file);
    const code = readFileSync(location, 'utf8');
    const unlinked = links.reduce((text, link) => text.replaceAll(link, link.replace(HASH_SUFFIX, '')), code);
    if (unlinked !== code) writeFileSync(location, unlinked);
  }
}

async function afterNext() {
  unlinkExternals();
  await serviceWorker();
}

await { commands, 'after-next': afterNext }[process.argv[2]]();
