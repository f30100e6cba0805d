import type { ReactNode } from 'react';
import { OddRowsNotice } from '@/components/admin/data/OddRowsNotice';
import { RequestQueue } from '@/components/admin/requests/RequestQueue';
import { RequestSettingsPanels } from '@/components/admin/requests/RequestSettingsPanels';
import { FailedBackupNotice } from '@/components/backup/FailedBackupNotice';
import { isSolo } from '@/server/core/requests/list';
import { readQueue } from '@/server/core/requests/queue';
import { getRequestSettings } from '@/server/core/requests/settings';
import { countOddRows } from '@/server/features/odd-rows/odd-rows';
import { requirePageAdmin } from '@/server/platform/auth/pages';
import { listAutomaticBackups } from '@/server/platform/backup/automatic';

export const metadata = { title: 'Requests' };

export default async function RequestsPage(): Promise<ReactNode> {
  await requirePageAdmin('/admin/requests');
  return (
    <>
      <FailedBackupNotice backups={await listAutomaticBackups()} />
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <OddRowsNotice count={await countOddRows()} className="col-span-full" />
        <RequestQueue initial={await readQueue({ status: 'pending', page: 1 })} isSolo={await isSolo()} />
        <RequestSettingsPanels initial={await getRequestSettings()} />
      </div>
    </>
  );
}
