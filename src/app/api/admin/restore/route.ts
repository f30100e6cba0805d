import { backupSummarySchema } from '@/contracts/backup';
import { restoreUpload } from '@/server/backup/transfer';
import { route } from '@/server/http/route';

export const POST = route(
  { summary: 'Replace everything with an uploaded backup', access: 'admin', upload: true, reply: backupSummarySchema },
  ({ request }) => restoreUpload(request),
);
