'use client';

import { useLinkStatus } from 'next/link';
import type { ReactNode } from 'react';

/** Underlines the link around it while its page loads. The old page stays meanwhile, which beats a blank one. */
export function LinkPending(): ReactNode {
  const { pending } = useLinkStatus();
  return pending && <span className="absolute inset-x-0 -bottom-0.5 h-0.5 bg-gilt motion-safe:animate-pulse" />;
}
