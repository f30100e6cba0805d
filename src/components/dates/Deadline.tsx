import type { ReactNode } from 'react';
import { LocalTime } from './LocalTime';

const SIX_DAYS_MS = 6 * 24 * 60 * 60 * 1000;

const isThisWeek = (at: string): boolean => Date.parse(at) - Date.now() < SIX_DAYS_MS;

/** A weekday rather than "tomorrow", which a page left open would make false. */
export function Deadline({ at, isBrief = false }: { at: string; isBrief?: boolean }): ReactNode {
  return <LocalTime at={at} lead="Closes " as={!isBrief ? 'moment' : isThisWeek(at) ? 'thisWeek' : 'day'} />;
}
