import { diagnosisSchema } from '@/contracts/connections';
import { testConnection } from '@/server/connections/manage';
import { route } from '@/server/http/route';

export const POST = route(
  { summary: 'Try a connection, and say what happened', access: 'admin', reply: diagnosisSchema },
  ({ param }) => testConnection(param('id')),
);
