import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { TimeAgo } from '@/components/ui/TimeAgo';
import type { Connection } from '@/contracts/connections';
import { countOf } from '@/contracts/wording';
import type { LibrarySync } from '@/contracts/libraries';

export function SyncStatus({ connection }: { connection: Connection }): ReactNode {
  const { data, error } = useQuery(queries.librarySync(connection.id));
  const starting = useMutation({ mutationFn: () => api(`/api/admin/connections/${connection.id}/sync`, { body: {} }) });

  // The end of a sync changes its connection's last success or error.
  const client = useQueryClient();
  const isSyncing = data?.isSyncing;
  useEffect(
    () => (isSyncing ? () => void client.invalidateQueries(queries.connections) : undefined),
    [isSyncing, client],
  );

  const failure = starting.error ?? error;
  return (
    <>
      <div className="flex items-center justify-between gap-3 border-y py-2.5 text-sm">
        <p role="status">
          <span className="block font-medium">{data ? countOf(data.books, 'book') : 'Books'}</span>
          <span className="text-ink-faint">{data ? <LastSync {...data} /> : 'Counting…'}</span>
        </p>
        <Button
          size="sm"
          disabled={!connection.enabled}
          pending={starting.isPending || isSyncing}
          onClick={() => starting.mutate()}
        >
          Sync now
        </Button>
      </div>
      {data?.problem && !isSyncing && data.books > 0 && (
        <p className="text-sm text-ink-soft">
          The last sync did not finish, so nothing was removed. {data.problem !== connection.lastError && data.problem}
        </p>
      )}
      {failure && <Notice tone="error">{failure.message}</Notice>}
    </>
  );
}

function LastSync({ isSyncing, syncedAt }: LibrarySync): ReactNode {
  if (isSyncing) return 'Syncing…';
  if (!syncedAt) return 'Not synced yet';
  return (
    <>
      Synced <TimeAgo at={syncedAt} />
    </>
  );
}
