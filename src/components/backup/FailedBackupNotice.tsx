import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/Notice';
import type { AutomaticBackup } from '@/contracts/backup';

export function FailedBackupNotice({ backups }: { backups: AutomaticBackup[] }): ReactNode {
  const problem = backups[0]?.problem;
  if (!problem) return null;
  return (
    <Notice tone="warning" title="The newest backup failed its trial restore" className="mb-5">
      {problem} Older backups are being kept. Stop BookDate and run{' '}
      <code className="whitespace-nowrap">bookdate restore</code>: if the database is damaged, that brings back the
      newest sound one.
    </Notice>
  );
}
