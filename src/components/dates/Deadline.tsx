'use client';

import type { ReactNode } from 'react';
import { useHydrated } from '@/components/ui/use-hydrated';

const DAY_MS = 24 * 60 * 60 * 1000;
const DAY = { day: 'numeric', month: 'short' } as const;
const TIME = { hour: '2-digit', minute: '2-digit' } as const;

function describe(deadline: Date, isBrief: boolean): string {
  const isSoon = deadline.getTime() - Date.now() < DAY_MS;
  return deadline.toLocaleString('en-GB', isBrief ? (isSoon ? TIME : DAY) : { weekday: 'short', ...DAY, ...TIME });
}

/** In the viewer's own time zone, which the server does not know. */
export function Deadline({ at, isBrief = false }: { at: string; isBrief?: boolean }): ReactNode {
  return <time dateTime={at}>{useHydrated() && `Closes ${describe(new Date(at), isBrief)}`}</time>;
}
