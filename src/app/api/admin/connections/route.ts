import { connectionListSchema, connectionSchema, newConnectionSchema } from '@/contracts/connections';
import { addConnection, listConnections } from '@/server/connections/manage';
import { route } from '@/server/http/route';
import { queueSync } from '@/server/libraries/schedule';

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
