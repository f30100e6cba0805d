import { revokeApiToken } from '@/server/auth/api-tokens';
import { route } from '@/server/http/route';

export const DELETE = route({ summary: 'Revoke an API token', access: 'reader' }, ({ reader, param }) =>
  revokeApiToken(reader.id, param('id')),
);
