import { backupSummarySchema } from '@/contracts/backup';
import { automaticBackupFile } from '@/server/backup/automatic';
import { restoreBackup } from '@/server/backup/restore';
import { fileDownload } from '@/server/backup/transfer';
import { route } from '@/server/http/route';

export const GET = route({ summary: 'Download an automatic backup', access: 'admin' }, async ({ param }) =>
  fileDownload(await automaticBackupFile(param('name')), param('name')),
);

export const POST = route(
  { summary: 'Replace everything with an automatic backup', access: 'admin', reply: backupSummarySchema },
  async ({ param }) => restoreBackup(await automaticBackupFile(param('name'))),
);
