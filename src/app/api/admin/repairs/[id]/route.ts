import { route } from '@/server/api/route';
import { dismissRepairs } from '@/server/features/odd-rows/odd-rows';

export const DELETE = route({ summary: 'Dismiss a repair, with its old value', access: 'admin' }, ({ param }) =>
  dismissRepairs(param('id')),
);
