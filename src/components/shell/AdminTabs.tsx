'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Tabs } from '@/components/ui/Tabs';

const SECTIONS = ['Requests', 'Readers', 'Catalogue', 'Connections', 'Backup', 'Data'];

export function AdminTabs(): ReactNode {
  const pathname = usePathname();
  const tabs = SECTIONS.map((label) => {
    const href = `/admin/${label.toLowerCase()}`;
    return { href, label, current: pathname.startsWith(href) };
  });
  return (
    <Tabs
      label="Admin"
      tabs={tabs}
      className="-mt-3 mb-6 max-sm:justify-between max-sm:gap-1.5 max-sm:mask-none max-sm:pr-0 max-sm:*:text-[min(0.8125rem,3.2vw)] md:mb-8"
    />
  );
}
