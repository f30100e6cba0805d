'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { AccountForm } from '@/components/account/AccountForm';
import { Button } from '@/components/ui/Button';
import { Field, Input } from '@/components/ui/Field';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { useHydrated } from '@/components/ui/use-hydrated';
import { countOf } from '@/contracts/wording';
import type { LibraryLink } from '@/contracts/libraries';

export function LibraryLinks({ initial }: { initial: { libraries: LibraryLink[] } }): ReactNode {
  const { libraries } = usePageQuery(queries.libraryLinks, initial).data;
  return libraries.map((library) => <LinkPanel key={library.id} {...library} />);
}

export function LinkPanel({ id, name, linked, title = name }: LibraryLink & { title?: string }): ReactNode {
  const path = `/api/account/libraries/${id}`;
  const unlinking = useMutation({ mutationFn: () => api(path, { method: 'DELETE' }) });
  const isHydrated = useHydrated();

  return (
    <Panel
      title={title}
      description={`With a key of your own, the books that you finish in ${name} count as read here, and those part heard as Reading.`}
    >
      <div className="space-y-4">
        {linked && (
          <div className="flex items-center justify-between gap-4">
            <p role="status" className="min-w-0 font-medium">
              Linked as {linked.username}
              <span className="block text-[0.8125rem] font-normal text-ink-faint">
                {countOf(linked.finished, 'finished book')} so far. If you unlink, your shelves stay as they are.
              </span>
            </p>
            <Button
              size="sm"
              className="shrink-0"
              disabled={!isHydrated}
              pending={unlinking.isPending}
              onClick={() => unlinking.mutate()}
            >
              Unlink
            </Button>
          </div>
        )}
        {unlinking.error && <Notice tone="error">{unlinking.error.message}</Notice>}
        {linked?.problem && <Notice tone="warning">{linked.problem}</Notice>}
        {(!linked || linked.problem) && (
          <AccountForm submitLabel="Link" onSubmit={(body) => api(path, { method: 'PUT', body })}>
            <Field
              label="Your API key"
              hint="The library’s admin can make you one. It is stored encrypted, and sent only there."
            >
              <Input name="apiKey" type="password" required maxLength={2000} autoComplete="off" />
            </Field>
          </AccountForm>
        )}
      </div>
    </Panel>
  );
}
