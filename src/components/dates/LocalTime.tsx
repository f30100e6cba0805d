'use client';

import type { ReactNode } from 'react';
import { useHydrated } from '@/components/ui/use-hydrated';

const TIME = { hour: '2-digit', minute: '2-digit' } as const;
const FORMATS = {
  month: { month: 'long', year: 'numeric' },
  day: { day: 'numeric', month: 'short' },
  date: { day: 'numeric', month: 'short', year: 'numeric' },
  thisWeek: { weekday: 'short', ...TIME },
  moment: { weekday: 'short', day: 'numeric', month: 'short', ...TIME },
  meeting: { weekday: 'long', day: 'numeric', month: 'long', ...TIME },
} as const;

/** In the viewer's own time zone, which the server does not know. */
export function LocalTime({ at, as, lead = '' }: { at: string; as: keyof typeof FORMATS; lead?: string }): ReactNode {
  return <time dateTime={at}>{useHydrated() && lead + new Date(at).toLocaleString('en-GB', FORMATS[as])}</time>;
}

/** A `datetime-local` field holds the wall clock's time, with no zone. */
export function toFieldTime(iso: string | null | undefined): string {
  if (!iso) return '';
  const time = new Date(iso);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
