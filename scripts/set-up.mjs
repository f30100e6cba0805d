// Installs and builds whatever a checkout lacks. It uses only Node, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export const ROOT = path.dirname(import.meta.dirname);
const inRoot = (...segments) => path.join(ROOT, ...segments);

const TOOLS = ['scripts/bundle.mjs', 'package-lock.json'];
const SOURCES = ['src', 'prisma/schema', ...TOOLS];
const APP_SOURCES = [...SOURCES, 'next.config.mjs', 'tailwind.config.ts', 'postcss.config.mjs'];
const NOT_SOURCE = /\.test\.tsx?$|[\\/]generated[\\/]/;

/** A failed step shows its output and ends the script. Standard output stays free for a command's JSON. */
function run(command, args, options = {}) {
  const result = spawnSync(command, args, {
    cwd: ROOT,
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' },
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    ...options,
  });
  if (result.status === 0) return;
  console.error(result.error?.message ?? result.stdout + result.stderr);
  process.exit(1);
}

const bundle = (part) => run(process.execPath, ['scripts/bundle.mjs', part]);

function fingerprint(sources) {
  const hash = createHash('sha256');
  const files = sources
    .map((source) => inRoot(source))
    .flatMap((source) =>
      statSync(source).isFile()
        ? [source]
        : readdirSync(source, { recursive: true }).map((name) => path.join(source, name)),
    );
  for (const file of files.sort()) {
    if (!NOT_SOURCE.test(file) && statSync(file).isFile())
      hash.update(path.relative(ROOT, file)).update(readFileSync(file));
  }
  return hash.digest('hex');
}

function whenChanged(sources, output, build) {
  const stamp = inRoot(output, '.sources');
  const current = fingerprint(sources);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  rmSync(stamp, { force: true });
  build();
  writeFileSync(stamp, current);
}

function install() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  // As `engines` has it, which is Prisma's range.
  if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 24)) {
    console.error(`BookDate needs Node.js 24 or later, 22.12+ or 20.19+, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  const versionAt = (location) => {
    const manifest = inRoot(location, 'package.json');
    return existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version : undefined;
  };
  const { packages } = JSON.parse(readFileSync(inRoot('package-lock.json'), 'utf8'));
  const wanted = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies });
  // npm writes this file last, so an interrupted install lacks it.
  const isInstalled =
    existsSync(inRoot('node_modules/.package-lock.json')) &&
    wanted
      .map((name) => `node_modules/${name}`)
      .every((location) => versionAt(location) === packages[location].version);
  if (isInstalled) return;

  console.error('Installing packages…');
  // No package needs its install script, and Prisma's would try to download an engine.
  run('npm ci --include=dev --ignore-scripts --no-audit', [], { shell: true });
}

/** Everything but the web app: enough for most commands and for the unit and database tests. */
export function setUpCommands() {
  install();
  whenChanged(['prisma/schema', 'package-lock.json'], 'src/server/platform/db/generated', () =>
    run(process.execPath, ['scripts/prisma.mjs', 'generate']),
  );
  whenChanged(SOURCES, 'dist', () => bundle('commands'));
  whenChanged(TOOLS, 'dist/database', () => bundle('database'));
  whenChanged([...TOOLS, 'src/client/studio'], 'dist/studio', () => bundle('studio'));
}

export function setUpApp() {
  setUpCommands();
  if (!existsSync(inRoot('public/sw.js'))) rmSync(inRoot('.next/.sources'), { force: true });
  whenChanged(APP_SOURCES, '.next', () => {
    console.error('Building BookDate. This takes about a minute, once…');
    run(process.execPath, ['node_modules/next/dist/bin/next', 'build']);
    bundle('after-next');
  });
}
