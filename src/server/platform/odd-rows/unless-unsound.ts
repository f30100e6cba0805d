import { messageOf } from '@/contracts/errors';
import { db } from '@/server/platform/db/client';
import { isBadData } from '@/server/platform/db/error-code';

/**
 * Inside a transaction, runs writes whose values come from a stored row. If those values are refused it takes back only
 * these writes, and resolves to why.
 */
export async function unlessUnsound<Result>(
  work: () => Promise<Result>,
): Promise<{ result: Result } | { cause: string }> {
  await db().$executeRaw`SAVEPOINT unless_unsound`;
  try {
    return { result: await work() };
  } catch (error) {
    const isMistyped = error instanceof Error && error.name === 'PrismaClientValidationError';
    if (!isMistyped && !isBadData(error)) throw error;
    await db().$executeRaw`ROLLBACK TO unless_unsound`;
    const message = messageOf(error).trim();
    return { cause: /check constraint "(\w+)"/.exec(message)?.[1] ?? message.split('\n').at(-1)! };
  }
}
