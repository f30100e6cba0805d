import { route } from '@/server/api/route';
import { retryDelivery } from '@/server/core/requests/deliveries/log';

export const POST = route({ summary: 'Try a delivery again now', access: 'admin' }, ({ param }) =>
  retryDelivery(param('id')),
);
