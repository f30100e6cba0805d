import { scratchName } from './leftovers';
import { checkBackup, loadAndMigrate, refuseBadRows } from './load';
import { inRawTransaction, type Query } from './tables';

/** Restores a backup into a scratch schema and throws that away. It is refused just as a real restore would be. */
export async function tryRestoring(file: string): Promise<void> {
  const backup = await checkBackup(file);
  const schema = scratchName();
  // A transaction for each statement, so that readers get their turn at the embedded database in between.
  const inScratch: Query = (sql, values) =>
    inRawTransaction(async (query) => {
      await query(`SET LOCAL search_path = ${schema}; SET LOCAL synchronous_commit = off`);
      return query(sql, values);
    });

  await inScratch(`CREATE SCHEMA ${schema}`);
  try {
    await loadAndMigrate(inScratch, backup).catch(refuseBadRows);
  } finally {
    await inScratch(`DROP SCHEMA ${schema} CASCADE`);
  }
}
