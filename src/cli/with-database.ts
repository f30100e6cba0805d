import { seedStarterCatalogue } from '@/server/catalogue/starter';
import { openDatabase, type OpenDatabase } from '@/server/db/open';

/** Runs a command on the install's database, whether or not the server is running. */
export async function withDatabase<Result>(work: (database: OpenDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDatabase();
  try {
    await seedStarterCatalogue();
    return await work(database);
  } finally {
    await database.close();
  }
}
