import { decidedSchema, queueQuerySchema, queueSchema, requestDecisionSchema } from '@/contracts/requests';
import { route } from '@/server/api/route';
import { decideRequests } from '@/server/core/requests/decide';
import { readQueue } from '@/server/core/requests/queue';

export const GET = route(
  { summary: 'Read the queue, one row a book', access: 'admin', query: queueQuerySchema, reply: queueSchema },
  ({ query }) => readQueue(query),
);

export const PATCH = route(
  {
    summary: 'Approve, decline or fulfil requests',
    access: 'admin',
    body: requestDecisionSchema,
    reply: decidedSchema,
  },
  ({ reader, body }) => decideRequests(body, reader?.id),
);
