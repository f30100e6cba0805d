import { restoreSummarySchema } from '@/contracts/backup';
import { route } from '@/server/api/route';
import { automaticBackupFile } from '@/server/platform/backup/automatic';
import { restoreBackup } from '@/server/platform/backup/restore';
import { fileDownload } from '@/server/platform/backup/transfer';

export const GET = route({ summary: 'Download an automatic backup', access: 'admin' }, async ({ param }) =>
  fileDownload(await automaticBackupFile(param('name')), param('name')),
);

export const POST = route(
  { summary: 'Replace everything with an automatic backup', access: 'admin', reply: restoreSummarySchema },
  async ({ param }) => restoreBackup(await automaticBackupFile(param('name'))),
);
