import { db } from '@/server/platform/db/client';

/** Someone who has swiped has found the deck already, even if they never saw the welcome. */
export async function isNewcomer(readerId: string): Promise<boolean> {
  const settled = await db().reader.count({
    where: { id: readerId, OR: [{ preferences: { onboardingComplete: true } }, { swipes: { some: {} } }] },
  });
  return settled === 0;
}
