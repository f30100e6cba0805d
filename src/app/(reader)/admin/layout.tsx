import type { ReactNode } from 'react';
import { AdminTabs } from '@/components/shell/AdminTabs';
import { PageHeader } from '@/components/ui/PageHeader';

export default function AdminLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="page">
      <PageHeader title="Admin" />
      <AdminTabs />
      {children}
    </div>
  );
}
