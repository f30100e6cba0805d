import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { TasteCharts } from '@/components/taste/TasteCharts';
import { loadTasteSummary } from '@/server/features/taste/taste';
import { requirePageReader } from '@/server/platform/auth/pages';

export const metadata: Metadata = { title: 'Your taste' };

export default async function TastePage(): Promise<ReactNode> {
  const reader = await requirePageReader('/taste');
  return <TasteCharts initial={await loadTasteSummary(reader.id)} />;
}
