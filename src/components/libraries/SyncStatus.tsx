import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { TimeAgo } from '@/components/ui/TimeAgo';
import { useSubmit } from '@/components/ui/use-submit';
import { useWatch } from '@/components/ui/use-watch';
import type { Connection } from '@/contracts/connections';
import { countOf } from '@/contracts/wording';
import type { LibrarySync } from '@/contracts/libraries';

interface SyncStatusProps {
  connection: Connection;
  onChange: () => void;
}

export function SyncStatus({ connection, onChange }: SyncStatusProps): ReactNode {
  const path = `/api/admin/connections/${connection.id}/sync`;
  const { data, error, reload } = useWatch<LibrarySync>(path, ({ isSyncing }) => isSyncing);
  const starting = useSubmit(() => api(path, { body: {} }).then(reload));

  // Saving a connection starts a sync, and the end of a sync changes its last success or error.
  useEffect(reload, [connection, reload]);
  const announceEnd = useEffectEvent(onChange);
  const isSyncing = data?.isSyncing;
  useEffect(() => (isSyncing ? () => announceEnd() : undefined), [isSyncing]);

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
          pending={starting.pending || isSyncing}
          onClick={() => starting.submit()}
        >
          Sync now
        </Button>
      </div>
      {data?.problem && !isSyncing && data.books > 0 && (
        <p className="text-sm text-ink-soft">
          The last sync did not finish, so nothing was removed. {data.problem !== connection.lastError && data.problem}
        </p>
      )}
      {failure && <Notice tone="error">{failure}</Notice>}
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
