'use client';

import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { toastError } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Connection, ConnectionList, ConnectorForm, Diagnosis } from '@/contracts/connections';
import { ConnectionCard } from './ConnectionCard';
import { ConnectionDialog } from './ConnectionDialog';
import { ROLE_SECTIONS } from './roles';

export function Connections({ initial }: { initial: ConnectionList }): ReactNode {
  const {
    data: { connections, connectors },
    error,
  } = usePageQuery(queries.connections, initial);
  const [editing, setEditing] = useState<{ connector: ConnectorForm; connection?: Connection }>();
  const [tests, setTests] = useState<Record<string, Diagnosis | 'running' | undefined>>({});
  const isHydrated = useHydrated();

  const { mutate: test } = useMutation({
    mutationFn: (id: string) => api<Diagnosis>(`/api/admin/connections/${id}/test`, { body: {} }),
    onMutate: (id) => setTests((others) => ({ ...others, [id]: 'running' })),
    onError: toastError,
    onSettled: (diagnosis, _error, id) => setTests((others) => ({ ...others, [id]: diagnosis })),
  });

  function finishEditing({ id, enabled }: Connection): void {
    setEditing(undefined);
    if (enabled) test(id);
  }

  return (
    <fieldset disabled={!isHydrated} className="min-w-0 space-y-5">
      <p className="max-w-prose text-ink-soft">BookDate sends nothing to a service until you connect it here.</p>
      {error && <Notice tone="error">{error.message}</Notice>}
      {Object.entries(ROLE_SECTIONS).map(([role, section]) => {
        const offered = connectors.filter((connector) => connector.role === role);
        const cards = connections.flatMap((connection) => {
          const connector = offered.find(({ kind }) => kind === connection.kind);
          if (!connector) return [];
          return (
            <ConnectionCard
              key={connection.id}
              {...{ connection, connector, section }}
              test={tests[connection.id]}
              onTest={() => test(connection.id)}
              onEdit={() => setEditing({ connector, connection })}
            />
          );
        });
        const additions = offered.map((connector) => (
          <Button
            key={connector.kind}
            size="sm"
            aria-label={`Add ${connector.label}`}
            onClick={() => setEditing({ connector })}
          >
            <Plus />
            {connector.label}
          </Button>
        ));
        return (
          <Panel key={role} title={section.title} description={section.description} actions={additions}>
            {cards.length > 0 && <ul className="grid gap-3 lg:grid-cols-2">{cards}</ul>}
          </Panel>
        );
      })}
      {editing && <ConnectionDialog {...editing} onSaved={finishEditing} onClose={() => setEditing(undefined)} />}
    </fieldset>
  );
}
