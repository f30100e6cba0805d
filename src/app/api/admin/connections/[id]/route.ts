import { connectionChangeSchema, connectionSchema } from '@/contracts/connections';
import { changeConnection, removeConnection } from '@/server/connections/manage';
import { route } from '@/server/http/route';

export const PATCH = route(
  { summary: 'Change a connection', access: 'admin', body: connectionChangeSchema, reply: connectionSchema },
  ({ param, body }) => changeConnection(param('id'), body),
);

export const DELETE = route({ summary: 'Remove a connection', access: 'admin' }, ({ param }) =>
  removeConnection(param('id')),
);
