import { randomUUID } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from '../../../../../src/server/platform/db/generated/client';

const prisma = new PrismaClient({ adapter: new PrismaPg({ connectionString: process.env.DATABASE_URL }) });

/** The least that a Next route can do with Prisma: read a body and write one row. */
export async function POST(request) {
  const { value } = await request.json();
  return Response.json(
    await prisma.verification.create({ data: { identifier: randomUUID(), value, expiresAt: new Date() } }),
  );
}
