import type { ReactNode } from 'react';
import { Connections } from '@/components/admin/connections/Connections';
import { Deliveries } from '@/components/admin/connections/Deliveries';
import { requirePageAdmin } from '@/server/auth/pages';
import { listConnections } from '@/server/connections/manage';
import { readDeliveryLog } from '@/server/deliveries/log';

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
