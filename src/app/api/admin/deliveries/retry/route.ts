import { z } from 'zod';
import { route } from '@/server/api/route';
import { retryFailedDeliveries } from '@/server/core/requests/deliveries/log';

export const POST = route(
  { summary: 'Try every failed delivery again', access: 'admin', reply: z.object({ retried: z.number() }) },
  async () => ({ retried: await retryFailedDeliveries() }),
);
