import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { TasteCharts } from '@/components/taste/TasteCharts';
import { requirePageReader } from '@/server/auth/pages';
import { loadTasteSummary } from '@/server/taste/taste';

export const metadata: Metadata = { title: 'Your taste' };

export default async function TastePage(): Promise<ReactNode> {
  const reader = await requirePageReader('/taste');
  return <TasteCharts taste={await loadTasteSummary(reader.id)} />;
}
