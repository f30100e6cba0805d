import type { ReactNode } from 'react';
import { OddRowPanels } from '@/components/admin/data/OddRowPanels';
import { listOddRows } from '@/server/features/odd-rows/odd-rows';
import { requirePageAdmin } from '@/server/platform/auth/pages';

export const metadata = { title: 'Data' };

export default async function DataPage(): Promise<ReactNode> {
  await requirePageAdmin('/admin/data');
  return <OddRowPanels initial={await listOddRows()} />;
}
