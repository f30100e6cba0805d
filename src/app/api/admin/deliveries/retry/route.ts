import { z } from 'zod';
import { retryFailedDeliveries } from '@/server/deliveries/log';
import { route } from '@/server/http/route';

export const POST = route(
  { summary: 'Try every failed delivery again', access: 'admin', reply: z.object({ retried: z.number() }) },
  async () => ({ retried: await retryFailedDeliveries() }),
);
