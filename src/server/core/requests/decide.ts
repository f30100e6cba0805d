import { Refusal } from '@/contracts/errors';
import type { Decided, RequestDecision, RequestStatus } from '@/contracts/requests';
import { db } from '@/server/platform/db/client';
import type { TransitionName } from './transitions';
import { moveRequests } from './write';

const LEADING_TO: Record<RequestStatus, TransitionName> = {
  pending: 'reopen',
  approved: 'approve',
  available: 'markAvailable',
  declined: 'decline',
};

/** The admin's decision. A request that was cancelled meanwhile, or has that status already, is passed over. */
export async function decideRequests({ ids, status, from, note }: RequestDecision, adminId?: string): Promise<Decided> {
  const changed = await moveRequests(LEADING_TO[status], { id: { in: ids }, status: from }, { note, adminId });
  const stale = await db().request.findMany({ where: { id: { in: ids }, status: { not: status } } });
  if (changed > 0 || !stale[0]) return { changed, stale: stale.length };
  const what = stale.length === 1 ? `That request has become ${stale[0].status}` : 'Those requests have changed';
  throw new Refusal(409, 'stale_request', `${what} in the meantime, so your decision was not saved.`);
}
