'use client';

import { useMutation } from '@tanstack/react-query';
import { useState, type FormEvent, type ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { Button } from '@/components/ui/Button';
import { CopyField } from '@/components/ui/CopyField';
import { Dialog } from '@/components/ui/Dialog';
import { Field, Input } from '@/components/ui/Field';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { QrCode } from '@/components/ui/QrCode';
import { TimeAgo } from '@/components/ui/TimeAgo';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Invitation } from '@/contracts/accounts';

const PATH = '/api/admin/invitations';

interface InvitationsProps {
  initial: { invitations: Omit<Invitation, 'url'>[] };
  /** Whether other devices can reach this server. */
  isReachable: boolean;
}

export function Invitations({ initial, isReachable }: InvitationsProps): ReactNode {
  const { invitations } = usePageQuery(queries.invitations, initial).data;
  const [typed, setTyped] = useState('');
  const [fresh, setFresh] = useState<Invitation & { qrDataUrl: string }>();
  const isHydrated = useHydrated();

  const inviting = useMutation({
    mutationFn: async () => {
      const { default: QRCode } = await import('qrcode');
      const invitation = await api<Invitation>(PATH, { body: { name: typed } });
      const svg = await QRCode.toString(invitation.url, { type: 'svg', margin: 2 });
      setTyped('');
      setFresh({ ...invitation, qrDataUrl: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    },
  });
  const withdrawing = useMutation({ mutationFn: (id: string) => api(`${PATH}/${id}`, { method: 'DELETE' }) });
  const error = inviting.error?.message ?? withdrawing.error?.message;

  function invite(event: FormEvent): void {
    event.preventDefault();
    if (!inviting.isPending) inviting.mutate();
  }

  return (
    <Panel title="Invitations" description="Each link lets one person sign up, and lasts a week.">
      <fieldset disabled={!isHydrated} className="min-w-0 space-y-4">
        <form onSubmit={invite} className="space-y-3">
          <Field label="Who it is for" hint="Optional. They still choose their own name.">
            <Input maxLength={60} autoComplete="off" value={typed} onChange={({ target }) => setTyped(target.value)} />
          </Field>
          <Button type="submit" variant="primary" pending={inviting.isPending}>
            Invite a reader
          </Button>
        </form>
        {error && <Notice tone="error">{error}</Notice>}
        {invitations.length > 0 && (
          <ul aria-label="Unused invitations" className="-mb-2 divide-y border-t text-sm">
            {invitations.map(({ id, name, expiresAt }) => (
              <li key={id} data-layer className="flex items-center justify-between gap-3 py-2">
                <p className="min-w-0">
                  <bdi className="font-medium wrap-anywhere">{name ?? 'No name'}</bdi>
                  <span className="block text-ink-faint">
                    Unused, ends <TimeAgo at={expiresAt} />
                  </span>
                </p>
                <Button
                  size="sm"
                  variant="ghost"
                  className="shrink-0"
                  aria-label={name ? `Withdraw the invitation for ${name}` : undefined}
                  onClick={() => withdrawing.isPending || withdrawing.mutate(id)}
                >
                  Withdraw
                </Button>
              </li>
            ))}
          </ul>
        )}
      </fieldset>
      {fresh && (
        <Dialog
          open
          size="sm"
          title={
            <span className="wrap-anywhere">
              Invite <bdi>{fresh.name ?? 'a reader'}</bdi>
            </span>
          }
          onClose={() => setFresh(undefined)}
        >
          <div className="space-y-4">
            {!isReachable && (
              <Notice tone="warning" title="This link works only on this computer">
                To let other devices in, start BookDate with <code className="whitespace-nowrap">--lan</code> and make a
                new one.
              </Notice>
            )}
            <QrCode src={fresh.qrDataUrl} label="QR code for the invitation" className="mx-auto" />
            <CopyField label="Invitation link" value={fresh.url} hint="Copy it now. It will not be shown again." />
          </div>
        </Dialog>
      )}
    </Panel>
  );
}
