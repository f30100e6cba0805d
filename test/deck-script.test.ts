import { build } from 'esbuild';
import { expect, it } from 'vitest';

const FIRST_LOAD = ['bookdate/DeckScreen', 'bookdate/DeviceSync', 'shell/Shell'];

it('keeps zod, which would take the deck past its budget, out of the script that it loads first', async () => {
  const entryPoints = FIRST_LOAD.map((name) => `src/components/${name}.tsx`);
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    packages: 'external',
    outdir: 'unused',
    write: false,
    metafile: true,
  });
  const importsOf = (file: string) => metafile.inputs[file]?.imports ?? [];
  const loaded = new Set(entryPoints);
  for (const file of loaded) {
    for (const { path, kind } of importsOf(file)) if (kind === 'import-statement') loaded.add(path);
  }
  expect(loaded).toContain('src/client/deck/deck-store.ts');
  expect([...loaded].filter((file) => importsOf(file).some(({ path }) => path === 'zod'))).toEqual([]);
});
