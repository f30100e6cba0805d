import { openDatabase, type OpenDatabase } from '@/server/boot/open-database';
import { seedStarterCatalogue } from '@/server/core/sources/starter';

/** Runs a command on the install's database, whether or not the server is running. */
export async function withDatabase<Result>(
  work: (database: OpenDatabase) => Promise<Result>,
  { seed = true }: { seed?: boolean } = {},
): Promise<Result> {
  const database = await openDatabase();
  try {
    if (seed) await seedStarterCatalogue();
    return await work(database);
  } finally {
    await database.close();
  }
}
