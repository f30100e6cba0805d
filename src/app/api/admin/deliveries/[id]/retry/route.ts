import { retryDelivery } from '@/server/deliveries/log';
import { route } from '@/server/http/route';

export const POST = route({ summary: 'Try a delivery again now', access: 'admin' }, ({ param }) =>
  retryDelivery(param('id')),
);
