'use client';

import type { ReactNode } from 'react';
import { useHydrated } from '@/components/ui/use-hydrated';

const FORMAT = { weekday: 'short', day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' } as const;

/** In the viewer's own time zone, which the server does not know. */
export function Deadline({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{useHydrated() && `Closes ${new Date(at).toLocaleString('en-GB', FORMAT)}`}</time>;
}
