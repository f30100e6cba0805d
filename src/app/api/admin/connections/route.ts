import { connectionListSchema, connectionSchema, newConnectionSchema } from '@/contracts/connections';
import { route } from '@/server/api/route';
import { queueSync } from '@/server/features/libraries/schedule';
import { addConnection, listConnections } from '@/server/platform/connections/manage';

export const GET = route(
  { summary: 'List the connections, and the kinds there can be', access: 'admin', reply: connectionListSchema },
  listConnections,
);

export const POST = route(
  { summary: 'Add a connection', access: 'admin', body: newConnectionSchema, reply: connectionSchema },
  async ({ body }) => {
    const connection = await addConnection(body);
    await queueSync(connection.id);
    return connection;
  },
);
