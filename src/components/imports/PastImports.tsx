'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { useLoad } from '@/components/ui/use-load';
import { useSubmit } from '@/components/ui/use-submit';
import type { PastImports as Past } from '@/contracts/imports';
import { countOf, longDate } from '@/contracts/wording';
import { undoImport } from './undo-import';

/** Imports are undone newest first, since each builds on those before it. */
export function PastImports({ onChange }: { onChange: () => void }): ReactNode {
  const { data, error: loadError, reload } = useLoad<Past>('/api/imports');
  const { submit, pending, error } = useSubmit(async (id: string) => {
    await undoImport(id);
    reload();
    onChange();
  });
  if (loadError) return <Notice tone="error">{loadError}</Notice>;
  if (!data?.imports.length) return null;
  return (
    <section className="space-y-2 border-t pt-4">
      <h3 className="text-base">Earlier imports</h3>
      {error && <Notice tone="error">{error}</Notice>}
      <ul className="space-y-2 text-sm">
        {data.imports.map(({ id, formatName, added, updated, at }, place) => (
          <li key={id} className="flex items-center justify-between gap-3">
            <p>
              {formatName}, {longDate(at)}
              <span className="block text-ink-faint">
                {countOf(added, 'book')} added, {updated.toLocaleString('en')} changed
              </span>
            </p>
            {place === 0 && (
              <Button size="sm" pending={pending} onClick={() => submit(id)}>
                Undo import
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
