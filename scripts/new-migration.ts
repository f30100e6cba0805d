// Writes the migration that takes the existing ones to the schema: npm run migration -- NAME
import { mkdir, writeFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { openBridge } from '@/server/platform/db/embedded/bridge';
import { readMigrations } from '@/server/platform/db/migrate';
import { readSchema, schemaDifference } from './schema-difference';

const name = process.argv[2];
if (!name || !/^\w+$/.test(name)) {
  console.error('Name the migration with letters and underscores: npm run migration -- add_notes');
  process.exit(1);
}

const pglite = await PGlite.create();
for (const { sql } of await readMigrations()) await pglite.exec(sql);
const bridge = await openBridge(pglite);
const sql = await schemaDifference(bridge.url, await readSchema());
await bridge.close();
await pglite.close();

const folder = `prisma/migrations/${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`;
await mkdir(folder);
await writeFile(`${folder}/migration.sql`, sql);
console.log(`Wrote ${folder}/migration.sql${sql ? '' : ', empty because the schema has not changed'}.`);
