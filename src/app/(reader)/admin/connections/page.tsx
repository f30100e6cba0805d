import type { ReactNode } from 'react';
import { Connections } from '@/components/admin/connections/Connections';
import { Deliveries } from '@/components/admin/connections/Deliveries';
import { readDeliveryLog } from '@/server/core/requests/deliveries/log';
import { requirePageAdmin } from '@/server/platform/auth/pages';
import { listConnections } from '@/server/platform/connections/manage';

export const metadata = { title: 'Connections' };

export default async function ConnectionsPage(): Promise<ReactNode> {
  await requirePageAdmin('/admin/connections');
  return (
    <div className="space-y-5">
      <Connections initial={await listConnections()} />
      <Deliveries initial={await readDeliveryLog({ page: 1 })} />
    </div>
  );
}
