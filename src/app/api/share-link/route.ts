import { shareLinkSchema } from '@/contracts/accounts';
import { route } from '@/server/api/route';
import { shareLink } from '@/server/platform/http/share-link';

export const GET = route(
  { summary: 'The address for other devices, with its QR code', access: 'signedIn', reply: shareLinkSchema },
  ({ request }) => shareLink('/', request.headers.get('host')),
);
