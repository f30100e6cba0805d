import type { RequestStatus } from '@/contracts/requests';
import { db } from '@/server/platform/db/client';
import { decideRequests } from './decide';

const OPEN: RequestStatus[] = ['pending', 'approved'];

/** Makes every open request available whose book a library now holds, and tells its reader. */
export async function markHeldRequestsAvailable(): Promise<void> {
  const held = await db().request.findMany({
    where: { status: { in: OPEN }, book: { holdings: { some: {} } } },
    select: { id: true },
  });
  await decideRequests({ ids: held.map(({ id }) => id), status: 'available' }, { onlyFrom: OPEN });
}
