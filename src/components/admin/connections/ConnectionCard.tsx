import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { ConfirmDialog } from '@/components/ui/ConfirmDialog';
import { Notice } from '@/components/ui/Notice';
import { TimeAgo } from '@/components/ui/TimeAgo';
import type { Connection, ConnectorForm, Diagnosis } from '@/contracts/connections';
import { isFailing, newsOf } from './health';
import type { RoleSection } from './roles';

interface ConnectionCardProps {
  connection: Connection;
  connector: ConnectorForm;
  section: RoleSection;
  test: Diagnosis | 'running' | undefined;
  onTest: () => void;
  onEdit: () => void;
}

function HealthBadge({ connection }: { connection: Connection }): ReactNode {
  if (!connection.enabled) return <Badge>Off</Badge>;
  if (isFailing(connection)) return <Badge tone="caution">Not working</Badge>;
  return connection.lastSuccessAt ? <Badge tone="accent">Working</Badge> : <Badge>Not tried yet</Badge>;
}

export function ConnectionCard(props: ConnectionCardProps): ReactNode {
  const { connection, connector, section, test, onTest, onEdit } = props;
  const { id, name, host, enabled, lastSuccessAt, lastErrorAt, lastError } = connection;
  const news = newsOf(connection, test === 'running' ? undefined : test);
  const [isRemoving, setIsRemoving] = useState(false);
  const path = `/api/admin/connections/${id}`;
  const toggling = useMutation({ mutationFn: () => api(path, { method: 'PATCH', body: { enabled: !enabled } }) });
  const removing = useMutation({ mutationFn: () => api(path, { method: 'DELETE' }) });

  return (
    <li aria-label={name} className="flex min-w-0 flex-col gap-3 rounded-xl border bg-paper p-4">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h3 className="text-lg/6">{name}</h3>
          <p className="truncate text-sm text-ink-faint">
            {[name !== connector.label && connector.label, host].filter(Boolean).join(' · ')}
          </p>
        </div>
        <HealthBadge connection={connection} />
      </div>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1 text-sm [&_dt]:text-ink-faint">
        <dt>Last success</dt>
        <dd>{lastSuccessAt ? <TimeAgo at={lastSuccessAt} /> : 'None yet'}</dd>
        <dt>Last error</dt>
        <dd>{lastErrorAt ? <TimeAgo at={lastErrorAt} /> : 'None'}</dd>
        {lastError && lastError !== news?.message && (
          <dd className="col-span-2 border-l-2 pl-3 text-ink-soft">{lastError}</dd>
        )}
      </dl>
      {section.Extras && <section.Extras connection={connection} />}
      {news && <Notice tone={news.tone}>{news.message}</Notice>}
      {toggling.error && <Notice tone="error">{toggling.error.message}</Notice>}
      <div className="mt-auto flex flex-wrap gap-1.5 max-sm:*:px-3">
        <Button size="sm" pending={test === 'running'} onClick={onTest}>
          Test
        </Button>
        <Button size="sm" onClick={onEdit}>
          Edit
        </Button>
        <Button
          size="sm"
          variant="ghost"
          className="ml-auto"
          pending={toggling.isPending}
          onClick={() => toggling.mutate()}
        >
          {enabled ? 'Turn off' : 'Turn on'}
        </Button>
        <Button size="sm" variant="ghost" onClick={() => setIsRemoving(true)}>
          Remove
        </Button>
      </div>
      <ConfirmDialog
        danger
        open={isRemoving}
        title={`Remove ${name}?`}
        confirmLabel="Remove"
        pending={removing.isPending}
        error={removing.error?.message}
        onConfirm={() => removing.mutate()}
        onClose={() => setIsRemoving(false)}
      >
        {section.onRemoval}
      </ConfirmDialog>
    </li>
  );
}
