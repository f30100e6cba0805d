import type { ReactNode } from 'react';
import type { OddPlace } from '@/contracts/odd-rows';

/** A check's name starts with its table and column, and goes on in words. */
function inWords({ table, column, cause }: OddPlace): string {
  const start = `${table}_${column}_`;
  if (!cause.startsWith(start)) return cause;
  const wanted = cause.slice(start.length).replaceAll('_', ' ');
  return `It failed the check “${column} ${wanted}”.`;
}

interface OddRowProps {
  place: OddPlace;
  action?: ReactNode;
  children?: ReactNode;
}

export function OddRow({ place, action, children }: OddRowProps): ReactNode {
  const { table, row, label, column } = place;
  return (
    <li className="py-4 text-sm wrap-anywhere last:pb-0">
      <div className="flex items-start justify-between gap-3">
        <h3 className="min-w-0 font-sans text-[0.9375rem] font-semibold">
          {table}.{column}
          {label && <span className="font-normal text-ink-soft max-sm:block sm:ml-2.5"> {label}</span>}
        </h3>
        {action}
      </div>
      <p className="mt-0.5 line-clamp-3 font-mono text-xs text-ink-faint">{row}</p>
      <p className="mt-2 whitespace-pre-line text-ink-soft">{inWords(place)}</p>
      {children}
    </li>
  );
}
