// ESLint rules for the architecture: imports run down the layers, and form no circle of files or of folders.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

/** Each folder of `src`, and the others that it may import. Next's entry files, directly in `src`, count as `app`. */
const MAY_IMPORT = {
  contracts: [],
  engine: ['contracts'],
  formats: ['contracts'],
  connectors: ['contracts'],
  client: ['contracts'],
  server: ['contracts', 'engine', 'formats', 'connectors'],
  components: ['contracts', 'client'],
  cli: ['contracts', 'server'],
  app: ['contracts', 'components', 'client', 'server'],
};

/** Each may import from those above it, and from its own line where that makes no circle. */
const SERVER_LAYERS = [
  ['platform'],
  ['core/catalogue'],
  ['core/reader'],
  ['core/recommender', 'core/requests'],
  ['core/shelves'],
  ['core/sources'],
  ['features'],
  ['api'],
  ['boot'],
];

/** Every source file, by its path within `root`, with the files that it imports: types and `import()` too. */
function readImports(root) {
  const files = readdirSync(root, { recursive: true })
    .map((file) => file.replaceAll(path.sep, '/'))
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/generated\//.test(file));
  const known = new Set(files);
  const resolve = (from, name) => {
    const stem = name.startsWith('@/') ? name.slice(2) : name.startsWith('.') ? path.posix.join(from, '..', name) : '';
    return ['.ts', '.tsx', '/index.ts'].map((ending) => stem + ending).find((file) => known.has(file));
  };
  return new Map(
    files.map((file) => {
      const { importedFiles } = ts.preProcessFile(readFileSync(path.join(root, file), 'utf8'));
      return [
        file,
        importedFiles.map(({ fileName, pos }) => ({ to: resolve(file, fileName), pos })).filter(({ to }) => to),
      ];
    }),
  );
}

/** The two sibling folders that an import crosses between, if it does. */
function foldersCrossed(from, to) {
  const [one, other] = [from, to].map((file) => file.split('/').slice(0, -1));
  const depth = one.findIndex((name, at) => name !== other[at]);
  return depth === -1 || depth === other.length
    ? undefined
    : [one, other].map((names) => names.slice(0, depth + 1).join('/'));
}

function shortestPath(edges, from, to) {
  const paths = new Map([[from, [from]]]);
  for (const [node, steps] of paths) {
    if (node === to) return steps;
    for (const next of edges.get(node) ?? []) if (!paths.has(next)) paths.set(next, [...steps, next]);
  }
}

function wrongDirection(from, to) {
  const [own, other] = [from, to].map((file) => (file.includes('/') ? file.split('/')[0] : 'app'));
  if (own !== other) return MAY_IMPORT[own]?.includes(other) ? undefined : `${own} may not import ${other}.`;
  if (own !== 'server') return undefined;
  const [depth, otherDepth] = [from, to].map((file) =>
    SERVER_LAYERS.findIndex((line) => line.some((folder) => file.startsWith(`server/${folder}/`))),
  );
  if (depth === -1) return `${from} is in no layer. Add its folder to SERVER_LAYERS.`;
  return otherDepth > depth ? `${from} may not import ${to}, which is in a later layer.` : undefined;
}

/** What is wrong with the imports under `root`, by file. */
export function findFaults(root) {
  const imports = readImports(root);
  const edges = new Map();
  const link = (from, to) => edges.set(from, (edges.get(from) ?? new Set()).add(to));
  for (const [from, targets] of imports) {
    for (const { to } of targets) {
      link(from, to);
      const folders = foldersCrossed(from, to);
      if (folders) link(...folders);
    }
  }
  const circle = (from, to) => {
    const back = from && shortestPath(edges, to, from);
    return back && `This import makes a circle: ${[from, ...back].join(' → ')}.`;
  };
  const faultOf = (from, to) =>
    wrongDirection(from, to) ?? circle(from, to) ?? circle(...(foldersCrossed(from, to) ?? []));
  return new Map(
    [...imports].map(([from, targets]) => [
      from,
      targets.map(({ to, pos }) => ({ pos, message: faultOf(from, to) })).filter(({ message }) => message),
    ]),
  );
}

const SOURCE = path.join(import.meta.dirname, '..', 'src');
/** An editor keeps ESLint running, so the tree is read again once this old. */
const FRESH_FOR_MS = 10_000;
let found = { at: -Infinity };

export const importRule = {
  create: (context) => ({
    Program() {
      if (Date.now() - found.at > FRESH_FOR_MS) found = { faults: findFaults(SOURCE), at: Date.now() };
      const file = path.relative(SOURCE, context.filename).replaceAll(path.sep, '/');
      for (const { pos, message } of found.faults.get(file) ?? []) {
        const { sourceCode } = context;
        context.report({ loc: sourceCode.getLocFromIndex(Math.min(pos, sourceCode.text.length)), message });
      }
    },
  }),
};
