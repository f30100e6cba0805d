'use client';

import type { ReactNode } from 'react';
import { PageFailed } from '@/components/shell/PageFailed';
import { PlainShell } from '@/components/shell/PlainShell';

export default function ErrorPage({ error }: { error: Error }): ReactNode {
  return (
    <PlainShell>
      <PageFailed error={error} />
    </PlainShell>
  );
}
