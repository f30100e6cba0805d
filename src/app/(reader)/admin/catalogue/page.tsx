import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CatalogueAdmin } from '@/components/catalogue/CatalogueAdmin';
import { catalogueOverview } from '@/server/core/sources/overview';
import { requirePageAdmin } from '@/server/platform/auth/pages';

export const metadata: Metadata = { title: 'Catalogue' };

export default async function CataloguePage(): Promise<ReactNode> {
  await requirePageAdmin('/admin/catalogue');
  return <CatalogueAdmin first={await catalogueOverview()} />;
}
