import { route } from '@/server/api/route';
import { REQUEST_PATIENCE } from '@/server/core/sources/loading/lease';
import { removeOwnList } from '@/server/core/sources/own-list';

export const DELETE = route({ summary: 'Remove one of your own lists', access: 'admin' }, ({ param }) =>
  removeOwnList(param('id'), REQUEST_PATIENCE),
);
