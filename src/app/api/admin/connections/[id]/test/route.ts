import { diagnosisSchema } from '@/contracts/connections';
import { route } from '@/server/api/route';
import { testConnection } from '@/server/platform/connections/manage';

export const POST = route(
  { summary: 'Try a connection, and say what happened', access: 'admin', reply: diagnosisSchema },
  ({ param }) => testConnection(param('id')),
);
