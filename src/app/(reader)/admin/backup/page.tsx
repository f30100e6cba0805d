import type { ReactNode } from 'react';
import { BackupPanels } from '@/components/backup/BackupPanels';
import { requirePageAdmin } from '@/server/platform/auth/pages';
import { listAutomaticBackups } from '@/server/platform/backup/automatic';
import { environment } from '@/server/platform/config/environment';

export const metadata = { title: 'Backup' };

export default async function BackupPage(): Promise<ReactNode> {
  await requirePageAdmin('/admin/backup');
  return <BackupPanels backups={await listAutomaticBackups()} isEmbedded={!environment().databaseUrl} />;
}
