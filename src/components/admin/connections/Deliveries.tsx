'use client';

import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { Chip } from '@/components/ui/Chip';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { TimeAgo } from '@/components/ui/TimeAgo';
import { toast } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import { countOf } from '@/contracts/wording';
import type { Delivery, DeliveryLog } from '@/contracts/deliveries';
import { Pager } from '../Pager';

const FIRST_VIEW = { only: '', page: 1 };

const TYPES: Record<Delivery['type'], string> = {
  'request.created': 'Requested',
  'request.approved': 'Approved',
  'request.declined': 'Declined',
  'request.available': 'Available',
  'request.cancelled': 'Cancelled',
  forward: 'Forward',
};

const STATES = {
  waiting: { label: 'Waiting', tone: 'neutral' },
  sending: { label: 'Sending', tone: 'neutral' },
  sent: { label: 'Sent', tone: 'accent' },
  failed: { label: 'Failed', tone: 'caution' },
  cancelled: { label: 'Not sent', tone: 'neutral' },
} as const;

function DeliveryRow({ delivery, onRetry }: { delivery: Delivery; onRetry: () => void }): ReactNode {
  const { connection, type, title, state, attempts, detail, dueAt, canRetry } = delivery;
  const { label, tone } = STATES[state];
  return (
    <li className="flex items-start justify-between gap-3 py-3 text-sm">
      <div className="min-w-0">
        <p className="font-medium">
          {TYPES[type]}: <span className="font-serif">{title}</span>
        </p>
        <p className="text-ink-faint">
          {connection} · {state === 'waiting' && 'due '}
          <TimeAgo at={dueAt} />
          {attempts > (state === 'sent' ? 1 : 0) && ` · ${countOf(attempts, 'try', 'tries')}`}
        </p>
        {detail && <p className="mt-0.5 text-ink-soft">{detail}</p>}
      </div>
      <div className="flex shrink-0 items-center gap-2 max-sm:flex-col max-sm:items-end">
        <Badge tone={tone}>{label}</Badge>
        {canRetry && (
          <Button size="sm" aria-label={`Retry ${title} to ${connection}`} onClick={onRetry}>
            Retry
          </Button>
        )}
      </div>
    </li>
  );
}

export function Deliveries({ initial }: { initial: DeliveryLog }): ReactNode {
  const [{ only, page }, setView] = useState(FIRST_VIEW);
  const { data: log, error } = usePageQuery(
    queries.deliveries({ only, page }),
    initial,
    queries.deliveries(FIRST_VIEW).queryKey,
  );
  const isHydrated = useHydrated();
  const retrying = useMutation({
    mutationFn: async (id: string | null) => {
      const { retried } = await api<{ retried?: number }>(`/api/admin/deliveries/${id ? `${id}/` : ''}retry`, {
        body: {},
      });
      if (retried === 0) toast('Their connections are turned off. Turn them on first.', { tone: 'error' });
    },
  });

  const actions = (log.failed > 0 || only) && (
    <>
      <Chip selected={only !== ''} onClick={() => setView({ only: only ? '' : 'failed', page: 1 })}>
        {log.failed} failed
      </Chip>
      <Button size="sm" disabled={log.failed === 0} pending={retrying.isPending} onClick={() => retrying.mutate(null)}>
        Retry all
      </Button>
    </>
  );
  const failure = retrying.error ?? error;
  return (
    <fieldset disabled={!isHydrated} className="min-w-0">
      <Panel
        title="Deliveries"
        description="What was sent in the last 30 days. Each waits 30 seconds, in case of an undo."
        actions={actions}
      >
        {failure && <Notice tone="error">{failure.message}</Notice>}
        {log.deliveries.length === 0 ? (
          <p className="text-sm text-ink-faint">{only ? 'None has failed.' : 'Nothing has been sent yet.'}</p>
        ) : (
          <ul className="divide-y border-t">
            {log.deliveries.map((delivery) => (
              <DeliveryRow
                key={delivery.id}
                delivery={delivery}
                onRetry={() => retrying.isPending || retrying.mutate(delivery.id)}
              />
            ))}
          </ul>
        )}
        <Pager page={log.page} pages={log.pages} onChange={(next) => setView({ only, page: next })} />
      </Panel>
    </fieldset>
  );
}
