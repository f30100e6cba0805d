import { route } from '@/server/api/route';
import { downloadBackup } from '@/server/platform/backup/transfer';

export const GET = route({ summary: 'Download a backup of everything', access: 'admin' }, downloadBackup);
