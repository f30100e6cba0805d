import { requestEventSchema, type RequestEvent } from '@/contracts/request-events';
import type { Delivery } from '@/server/platform/db/generated/client';
import { noteFaults, type Read } from '@/server/platform/odd-rows/skipped';

/** A notification's event, or null if any of it is odd: a program might act on what was left. */
export function readEvent({ id, event }: Pick<Delivery, 'id' | 'event'>): Read<RequestEvent | null> {
  const { data = null, error } = requestEventSchema.safeParse(event);
  const faults = error?.issues.map(({ path, message }) => ({ path: path.map(String), cause: message })) ?? [];
  return { value: data, skipped: noteFaults({ table: 'deliveries', row: `id = ${id}`, column: 'event' }, faults) };
}
