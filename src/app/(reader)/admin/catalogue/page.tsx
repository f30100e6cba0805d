import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CatalogueAdmin } from '@/components/catalogue/CatalogueAdmin';
import { requirePageAdmin } from '@/server/auth/pages';
import { catalogueOverview } from '@/server/catalogue/overview';

export const metadata: Metadata = { title: 'Catalogue' };

export default async function CataloguePage(): Promise<ReactNode> {
  await requirePageAdmin('/admin/catalogue');
  return <CatalogueAdmin first={await catalogueOverview()} />;
}
