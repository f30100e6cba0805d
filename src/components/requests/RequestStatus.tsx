'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { toast } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { BookRequest, CancelReply } from '@/contracts/requests';

const STATES = {
  pending: { label: 'Waiting for approval', tone: 'neutral' },
  approved: { label: 'Approved', tone: 'accent' },
  available: { label: 'Available', tone: 'accent' },
  declined: { label: 'Declined', tone: 'caution' },
} as const;

const SAVED = { label: 'Saved', tone: 'neutral' } as const;

/** The state of one's own request, the admin's note, and the way to cancel it. */
export function RequestStatus({ request }: { request: BookRequest }): ReactNode {
  const { id, title, status, note, isSolo } = request;
  const isOpen = status === 'pending' || status === 'approved';
  const { label, tone } = isOpen && isSolo ? SAVED : STATES[status];
  const action = isOpen ? 'Cancel request' : 'Clear request';
  const isHydrated = useHydrated();
  const cancelling = useMutation({
    mutationFn: async () => {
      const { notice } = await api<CancelReply>(`/api/requests/${encodeURIComponent(id)}`, { method: 'DELETE' });
      toast(notice ?? 'The request is gone. The book stays on your shelves.', { tone: notice ? 'error' : 'info' });
    },
  });

  return (
    <div className="space-y-1.5">
      <div className="flex flex-wrap items-center gap-x-4.5">
        <Badge tone={tone}>{label}</Badge>
        <Button
          size="sm"
          variant="ghost"
          className="-ml-3.5"
          aria-label={`${action} for ${title}`}
          disabled={!isHydrated}
          pending={cancelling.isPending}
          onClick={() => cancelling.mutate()}
        >
          {action}
        </Button>
      </div>
      {note && (
        <p dir="auto" className="border-l-2 pl-3 text-sm whitespace-pre-line text-ink-soft">
          {note}
        </p>
      )}
      {cancelling.error && <Notice tone="error">{cancelling.error.message}</Notice>}
    </div>
  );
}
