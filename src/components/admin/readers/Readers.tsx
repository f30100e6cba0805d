'use client';

import { useState, type ReactNode } from 'react';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { Panel } from '@/components/ui/Panel';
import { SearchInput } from '@/components/ui/SearchInput';
import { TimeAgo } from '@/components/ui/TimeAgo';
import { useHydrated } from '@/components/ui/use-hydrated';
import { countOf } from '@/contracts/wording';
import { foldText } from '@/contracts/identity';
import type { ManagedReader } from '@/contracts/readers';
import { ReaderDialog } from './ReaderDialog';

const SEARCH_FROM = 10;

export function Readers({ initial, ownId }: { initial: { readers: ManagedReader[] }; ownId: string }): ReactNode {
  const { readers } = usePageQuery(queries.readers, initial).data;
  const [search, setSearch] = useState('');
  const [openId, setOpenId] = useState<string>();
  const isHydrated = useHydrated();
  const open = readers.find(({ id }) => id === openId);
  const shown = readers.filter(({ name }) => foldText(name).includes(foldText(search)));

  return (
    <Panel title="Readers">
      <fieldset disabled={!isHydrated} className="min-w-0 space-y-4">
        {(readers.length >= SEARCH_FROM || search) && (
          <SearchInput label="Find a reader" value={search} onChange={(event) => setSearch(event.target.value)} />
        )}
        {shown.length === 0 && <p className="text-sm text-ink-faint">No reader has that name.</p>}
        <ul className="-mb-3 divide-y border-t empty:hidden">
          {shown.map(({ id, name, isAdmin, autoApprove, fixedAge, hasPassword, requests, createdAt }) => (
            <li key={id} aria-label={name} className="flex items-center justify-between gap-3 py-3">
              <div className="min-w-0">
                <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
                  <span className="min-w-0 font-serif text-lg/6 font-semibold">{name}</span>
                  {id === ownId && <Badge>You</Badge>}
                  {isAdmin && <Badge tone="accent">Admin</Badge>}
                  {autoApprove && !isAdmin && <Badge>Auto-approve</Badge>}
                  {fixedAge !== null && <Badge>Age {fixedAge}</Badge>}
                  {!hasPassword && <Badge>No password</Badge>}
                </p>
                <p className="mt-0.5 text-sm text-ink-faint">
                  Joined <TimeAgo at={createdAt} />
                  {requests > 0 && (
                    <span className="max-sm:block sm:before:content-['_·_']">{countOf(requests, 'request')}</span>
                  )}
                </p>
              </div>
              <Button size="sm" className="shrink-0" aria-label={`Manage ${name}`} onClick={() => setOpenId(id)}>
                Manage
              </Button>
            </li>
          ))}
        </ul>
      </fieldset>
      {open && <ReaderDialog reader={open} isSelf={open.id === ownId} onClose={() => setOpenId(undefined)} />}
    </Panel>
  );
}
