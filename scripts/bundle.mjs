// Builds what Next does not: the `bookdate` command with its workers, an empty database, Studio and the service worker.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { build } from 'esbuild';
import { create } from 'tar';

const HASH_SUFFIX = /-[0-9a-f]{16}$/;

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'));

async function commands() {
  const workers = filesIn('src').filter((file) => file.endsWith('.worker.ts'));
  mkdirSync('dist', { recursive: true });
  for (const file of filesIn('dist').filter((name) => name.endsWith('.mjs'))) rmSync(path.join('dist', file));
  await build({
    entryPoints: [
      { in: 'src/cli/main.ts', out: 'cli' },
      ...workers.map((file) => ({ in: `src/${file}`, out: path.basename(file, '.ts') })),
    ],
    outdir: 'dist',
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    // Packages are bundled too, which halves the time to start and spares installing them. These must stay beside their own files.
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

/** Making one takes three seconds and 800 MB, which is more than a small server has for its first start. */
async function database() {
  const folder = mkdtempSync(path.join(tmpdir(), 'bookdate-build-'));
  await (await PGlite.create(folder)).close();
  mkdirSync('dist/database', { recursive: true });
  await create({ file: 'dist/database/empty.tar.gz', cwd: folder, gzip: true, portable: true, noMtime: true }, ['.']);
  rmSync(folder, { recursive: true });
}

async function studio() {
  await build({
    entryPoints: ['src/client/studio/index.ts', 'src/client/studio/index.html'],
    outdir: 'dist/studio',
    loader: { '.html': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    // Prisma's own switch for Studio's telemetry.
    define: { 'import.meta.env': JSON.stringify({ CHECKPOINT_DISABLE: '1' }) },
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

await { commands, database, studio, 'after-next': afterNext }[process.argv[2]]();
