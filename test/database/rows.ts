import { randomUUID } from 'node:crypto';
import { createApiToken } from '@/server/platform/auth/api-tokens';
import { createReader } from '@/server/platform/auth/readers';
import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';

let made = 0;

function bookRow(overrides: Partial<Prisma.BookCreateManyInput>): Prisma.BookCreateManyInput {
  made += 1;
  return { title: `Title ${made}`, author: `Author ${made}`, source: 'test', popularity: 0.5, ...overrides };
}

export function addBook(overrides: Partial<Prisma.BookCreateManyInput> = {}) {
  return db().book.create({ data: bookRow(overrides) });
}

export function addBooks(
  count: number,
  overrides: (index: number) => Partial<Prisma.BookCreateManyInput> = () => ({}),
) {
  return db().book.createManyAndReturn({
    data: Array.from({ length: count }, (_, index) => bookRow(overrides(index))),
  });
}

export async function addReader({ name = `Reader ${randomUUID()}`, isAdmin = false } = {}) {
  const reader = await createReader({ name, isAdmin });
  const { token } = await createApiToken(reader.id, 'Test');
  return { ...reader, token };
}
