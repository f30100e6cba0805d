import type { ReactNode } from 'react';
import { Connections } from '@/components/admin/connections/Connections';
import { requirePageAdmin } from '@/server/auth/pages';
import { listConnections } from '@/server/connections/manage';

export const metadata = { title: 'Connections' };

export default async function ConnectionsPage(): Promise<ReactNode> {
  await requirePageAdmin('/admin/connections');
  return <Connections initial={await listConnections()} />;
}
