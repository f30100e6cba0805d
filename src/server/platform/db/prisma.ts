import { perProcess } from '@/server/platform/config/per-process';
import { Prisma, PrismaClient as OwnClient } from './generated/client';

/**
 * The launcher and Next's routes each bundle a copy of Prisma, and share one client. A client knows SQL fragments and
 * null markers by their class, so every bundle takes them from the copy that was loaded first.
 */
export const { PrismaClient, sql, join, raw, DbNull, JsonNull } = perProcess('prisma', () => ({
  PrismaClient: OwnClient,
  sql: Prisma.sql,
  join: Prisma.join,
  raw: Prisma.raw,
  DbNull: Prisma.DbNull,
  JsonNull: Prisma.JsonNull,
}));
