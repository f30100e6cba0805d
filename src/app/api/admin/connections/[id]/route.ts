import { connectionChangeSchema, connectionSchema } from '@/contracts/connections';
import { route } from '@/server/api/route';
import { queueSync, withdrawRemovedLibraries } from '@/server/features/libraries/schedule';
import { changeConnection, removeConnection } from '@/server/platform/connections/manage';

export const PATCH = route(
  { summary: 'Change a connection', access: 'admin', body: connectionChangeSchema, reply: connectionSchema },
  async ({ param, body }) => {
    const connection = await changeConnection(param('id'), body);
    await queueSync(connection.id);
    return connection;
  },
);

export const DELETE = route({ summary: 'Remove a connection', access: 'admin' }, async ({ param }) => {
  await removeConnection(param('id'));
  await withdrawRemovedLibraries();
});
