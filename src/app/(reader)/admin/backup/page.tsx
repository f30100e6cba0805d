import type { ReactNode } from 'react';
import { BackupPanels } from '@/components/backup/BackupPanels';
import { FailedBackupNotice } from '@/components/backup/FailedBackupNotice';
import { requirePageAdmin } from '@/server/platform/auth/pages';
import { listAutomaticBackups } from '@/server/platform/backup/automatic';
import { environment } from '@/server/platform/config/environment';

export const metadata = { title: 'Backup' };

export default async function BackupPage(): Promise<ReactNode> {
  await requirePageAdmin('/admin/backup');
  const backups = await listAutomaticBackups();
  return (
    <>
      <FailedBackupNotice backups={backups} />
      <BackupPanels backups={backups} isEmbedded={!environment().databaseUrl} />
    </>
  );
}
