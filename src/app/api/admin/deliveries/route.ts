import { deliveryLogSchema, deliveryQuerySchema } from '@/contracts/deliveries';
import { readDeliveryLog } from '@/server/deliveries/log';
import { route } from '@/server/http/route';

export const GET = route(
  { summary: 'Read the log of deliveries', access: 'admin', query: deliveryQuerySchema, reply: deliveryLogSchema },
  ({ query }) => readDeliveryLog(query),
);
