import { downloadBackup } from '@/server/backup/transfer';
import { route } from '@/server/http/route';

export const GET = route({ summary: 'Download a backup of everything', access: 'admin' }, downloadBackup);
