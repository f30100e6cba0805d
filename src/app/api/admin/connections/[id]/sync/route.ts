import { librarySyncSchema } from '@/contracts/libraries';
import { route } from '@/server/api/route';
import { syncNow, syncStatus } from '@/server/features/libraries/schedule';

export const GET = route(
  { summary: 'See how a library’s sync stands', access: 'admin', reply: librarySyncSchema },
  ({ param }) => syncStatus(param('id')),
);

export const POST = route(
  { summary: 'Sync a library now, in the background', access: 'admin', reply: librarySyncSchema },
  ({ param }) => syncNow(param('id')),
);
