import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PageMissing } from '@/components/shell/PageMissing';
import { PlainShell } from '@/components/shell/PlainShell';

export const metadata: Metadata = { title: 'Not found' };

export default function NotFoundPage(): ReactNode {
  return (
    <PlainShell>
      <PageMissing />
    </PlainShell>
  );
}
