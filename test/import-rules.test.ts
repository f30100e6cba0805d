import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { findFaults } from '../scripts/import-rules.mjs';
import { temporaryFolder } from './server';

function faultsIn(files: Record<string, string>): string[] {
  const root = temporaryFolder();
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), text);
  }
  const faults = [...findFaults(root).values()].flat().map(({ message }) => message);
  rmSync(root, { recursive: true });
  return faults.sort();
}

it('lets imports run down the layers', () => {
  const files = {
    'server/features/deck/a.ts': `import '@/server/core/shelves/b'; import '@/contracts/c'; import 'zod';`,
    'server/core/shelves/b.ts': `import '@/contracts/c';`,
    'contracts/c.ts': '',
  };
  expect(faultsIn(files)).toEqual([]);
});

it('refuses an import that runs up them', () => {
  expect(faultsIn({ 'engine/a.ts': `export * from '../client/b';`, 'client/b.ts': '' })).toEqual([
    'engine may not import client.',
  ]);
  const files = { 'server/core/reader/a.ts': `import type { B } from '../shelves/b';`, 'server/core/shelves/b.ts': '' };
  expect(faultsIn(files)).toEqual([expect.stringContaining('later layer')]);
});

it('refuses a circle of files, even through a dynamic import', () => {
  expect(faultsIn({ 'engine/a.ts': `import './b';`, 'engine/b.ts': `const late = () => import('./a');` })).toEqual([
    'This import makes a circle: engine/a.ts → engine/b.ts → engine/a.ts.',
    'This import makes a circle: engine/b.ts → engine/a.ts → engine/b.ts.',
  ]);
});

it('refuses a circle of folders whose files make none', () => {
  const files = {
    'server/features/deck/a.ts': `import '../dates/b';`,
    'server/features/dates/b.ts': `import '../deck/c';`,
    'server/features/deck/c.ts': '',
  };
  expect(faultsIn(files)).toContain(
    'This import makes a circle: server/features/deck → server/features/dates → server/features/deck.',
  );
});
