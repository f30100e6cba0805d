import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { Invitations } from '@/components/admin/readers/Invitations';
import { Readers } from '@/components/admin/readers/Readers';
import { GuestPolicyPanel } from '@/components/dates/GuestPolicyPanel';
import { listReaders } from '@/server/features/readers/manage';
import { listInvitations } from '@/server/platform/auth/invitations';
import { requirePageAdmin } from '@/server/platform/auth/pages';
import { sharedOrigin } from '@/server/platform/http/addresses';

export const metadata = { title: 'Readers' };

export default async function ReadersPage(): Promise<ReactNode> {
  const admin = await requirePageAdmin('/admin/readers');
  const isReachable = sharedOrigin((await headers()).get('host')) !== null;
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_22rem] lg:grid-rows-[auto_1fr]">
      <div className="min-w-0 lg:col-start-2">
        <Invitations initial={{ invitations: await listInvitations() }} isReachable={isReachable} />
      </div>
      <div className="min-w-0 lg:row-span-2 lg:row-start-1">
        <Readers initial={{ readers: await listReaders() }} ownId={admin.id} />
      </div>
      <GuestPolicyPanel />
    </div>
  );
}
