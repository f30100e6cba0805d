import { api } from '@/client/api';
import type { ClubView } from '@/contracts/clubs';

export function callClub(
  { code }: ClubView,
  method: 'PUT' | 'PATCH' | 'DELETE',
  route = '',
  body?: object,
): Promise<unknown> {
  return api(`/api/clubs/${code}${route}`, { method, body });
}
