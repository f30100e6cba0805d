import { connectionListSchema, connectionSchema, newConnectionSchema } from '@/contracts/connections';
import { addConnection, listConnections } from '@/server/connections/manage';
import { route } from '@/server/http/route';

export const GET = route(
  { summary: 'List the connections, and the kinds there can be', access: 'admin', reply: connectionListSchema },
  listConnections,
);

export const POST = route(
  { summary: 'Add a connection', access: 'admin', body: newConnectionSchema, reply: connectionSchema },
  ({ body }) => addConnection(body),
);
