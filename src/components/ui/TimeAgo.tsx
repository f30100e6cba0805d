import type { ReactNode } from 'react';

const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function relative(at: string): string {
  const seconds = (Date.parse(at) - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? [];
  if (!unit || !size) return seconds > 5 ? 'in under a minute' : 'just now';
  return new Intl.RelativeTimeFormat('en-GB').format(Math.round(seconds / size), unit);
}

/** "5 minutes ago" or "in 2 hours", which needs no time zone. */
export function TimeAgo({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} title={new Date(at).toUTCString()} className="whitespace-nowrap" suppressHydrationWarning>
      {relative(at)}
    </time>
  );
}
