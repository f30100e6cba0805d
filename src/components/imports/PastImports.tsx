'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/client/queries';
import { Notice } from '@/components/ui/Notice';
import { countOf, longDate } from '@/contracts/wording';
import { UndoImport } from './UndoImport';

/** Imports are undone newest first, since each builds on those before it. */
export function PastImports(): ReactNode {
  const { data, error: loadError } = useQuery(queries.pastImports);
  if (loadError) return <Notice tone="error">{loadError.message}</Notice>;
  if (!data?.imports.length) return null;
  return (
    <section className="space-y-2 border-t pt-4">
      <h3 className="text-base">Earlier imports</h3>
      <ul className="space-y-2 text-sm">
        {data.imports.map(({ id, formatName, added, updated, at }, place) => (
          <li key={id} className="flex items-center justify-between gap-3">
            <p>
              {formatName}, {longDate(at)}
              <span className="block text-ink-faint">
                {countOf(added, 'book')} added, {updated.toLocaleString('en')} changed
              </span>
            </p>
            {place === 0 && <UndoImport size="sm" done={{ id, added, updated }} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
