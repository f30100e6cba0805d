import { deliveryLogSchema, deliveryQuerySchema } from '@/contracts/deliveries';
import { route } from '@/server/api/route';
import { readDeliveryLog } from '@/server/core/requests/deliveries/log';

export const GET = route(
  { summary: 'Read the log of deliveries', access: 'admin', query: deliveryQuerySchema, reply: deliveryLogSchema },
  ({ query }) => readDeliveryLog(query),
);
