import type { ReactNode } from 'react';
import { DeviceSync } from '@/components/bookdate/DeviceSync';
import { PlainShell } from '@/components/shell/PlainShell';
import { Shell } from '@/components/shell/Shell';
import { pageReader } from '@/server/platform/auth/pages';

export default async function ReaderLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const reader = await pageReader();
  // Turning a visitor away is left to the page, which knows the address to come back to.
  if (!reader) return <PlainShell>{children}</PlainShell>;
  return (
    <Shell reader={reader}>
      <DeviceSync reader={reader} />
      {children}
    </Shell>
  );
}
