import { route } from '@/server/api/route';
import { revokeApiToken } from '@/server/platform/auth/api-tokens';

export const DELETE = route({ summary: 'Revoke an API token', access: 'reader' }, ({ reader, param }) =>
  revokeApiToken(reader.id, param('id')),
);
