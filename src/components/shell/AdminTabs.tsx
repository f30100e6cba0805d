'use client';

import clsx from 'clsx';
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
      className={clsx(
        '-mt-3 mb-6 max-sm:justify-between max-sm:mask-none max-sm:pr-0 md:mb-8',
        // A phone has room for five. It reaches Data by the notice above the requests.
        tabs.at(-1)?.current
          ? 'max-sm:gap-1.5 max-sm:*:text-[min(0.8125rem,3.15vw)]'
          : 'max-sm:gap-2 max-sm:*:text-[min(0.8125rem,3.35vw)] max-sm:*:last:hidden',
      )}
    />
  );
}
