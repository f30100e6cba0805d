/** What Prisma Studio's page asks of the database, in the form that `@prisma/studio-core` documents. */
import type { Executor } from '@prisma/studio-core/data';
import { serializeError } from '@prisma/studio-core/data/bff';
import { z } from 'zod';

const query = z.object({ sql: z.string(), parameters: z.array(z.unknown()) });

export const procedureSchema = z.discriminatedUnion('procedure', [
  z.object({ procedure: z.literal('query'), query, schema: z.string().optional() }),
  z.object({ procedure: z.literal('transaction'), queries: z.array(query) }),
  z.object({
    procedure: z.literal('sql-lint'),
    sql: z.string(),
    schema: z.string().optional(),
    schemaVersion: z.string().optional(),
  }),
]);
type Procedure = z.infer<typeof procedureSchema>;

function run(executor: Executor, asked: Procedure) {
  switch (asked.procedure) {
    case 'query':
      return executor.execute(asked.query, { schema: asked.schema });
    case 'transaction':
      return executor.executeTransaction!(asked.queries);
    case 'sql-lint':
      return executor.lintSql!(asked);
  }
}

export async function answer(executor: Executor, asked: Procedure): Promise<unknown[]> {
  const [error, result] = await run(executor, asked);
  return error ? [serializeError(error)] : [null, result];
}
