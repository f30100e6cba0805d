import type { ApiToken, Reader } from '@/contracts/accounts';
import { Refusal } from '@/contracts/errors';
import { db, transaction } from '@/server/platform/db/client';
import { createReader } from './readers';
import { hashToken, newToken } from './tokens';

const MAX_TOKENS = 100;

/** The token itself is shown this once. */
export async function createApiToken(readerId: string, name: string): Promise<ApiToken & { token: string }> {
  if ((await db().apiToken.count({ where: { readerId } })) >= MAX_TOKENS) {
    throw new Refusal(409, 'too_many_tokens', `A reader can have ${MAX_TOKENS} tokens. Revoke one first.`);
  }
  const token = `bd_${newToken()}`;
  const { id, createdAt } = await db().apiToken.create({ data: { readerId, name, tokenHash: hashToken(token) } });
  return { id, name, createdAt: createdAt.toISOString(), token };
}

export async function listApiTokens(readerId: string): Promise<ApiToken[]> {
  const tokens = await db().apiToken.findMany({ where: { readerId }, orderBy: { createdAt: 'desc' } });
  return tokens.map(({ id, name, createdAt }) => ({ id, name, createdAt: createdAt.toISOString() }));
}

export async function revokeApiToken(readerId: string, id: string): Promise<void> {
  const { count } = await db().apiToken.deleteMany({ where: { readerId, id } });
  if (count === 0) throw new Refusal(404, 'unknown_token', 'There is no such token.');
}

/** A reader for a program: a token and no password. */
export function createReaderWithToken(name: string): Promise<{ reader: Pick<Reader, 'id' | 'name'>; token: string }> {
  return transaction(async () => {
    const { id } = await createReader({ name });
    return { reader: { id, name }, token: (await createApiToken(id, 'Made with the reader')).token };
  });
}
