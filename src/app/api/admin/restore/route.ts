import { restoreSummarySchema } from '@/contracts/backup';
import { route } from '@/server/api/route';
import { restoreUpload } from '@/server/platform/backup/transfer';

export const POST = route(
  { summary: 'Replace everything with an uploaded backup', access: 'admin', upload: true, reply: restoreSummarySchema },
  ({ request }) => restoreUpload(request),
);
