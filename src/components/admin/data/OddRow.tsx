import type { ReactNode } from 'react';
import type { OddPlace } from '@/contracts/odd-rows';

/** A check's name starts with its table and column, and goes on in words. */
function inWords({ table, column, cause }: OddPlace): string {
  const start = `${table}_${column}_`;
  if (!cause.startsWith(start)) return cause;
  const wanted = cause.slice(start.length).replaceAll('_', ' ');
  return `Failed the check that ${column} ${wanted}.`;
}

interface OddRowProps {
  place: OddPlace;
  action?: ReactNode;
  children?: ReactNode;
}

export function OddRow({ place, action, children }: OddRowProps): ReactNode {
  const { table, row, label, column } = place;
  return (
    <li className="space-y-2 py-4 text-sm wrap-anywhere last:pb-0">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h3 className="font-sans text-[0.9375rem] font-semibold">
            {table}.{column}
            {label && <span className="font-normal text-ink-soft"> · {label}</span>}
          </h3>
          <p className="mt-0.5 line-clamp-3 font-mono text-xs text-ink-faint">{row}</p>
        </div>
        {action}
      </div>
      <p className="whitespace-pre-line text-ink-soft">{inWords(place)}</p>
      {children}
    </li>
  );
}
