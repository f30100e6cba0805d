import type { ReactNode } from 'react';
import { CopyField } from '@/components/ui/CopyField';
import { Notice } from '@/components/ui/Notice';
import { Panel } from '@/components/ui/Panel';
import { QrCode } from '@/components/ui/QrCode';
import { SavingSwitch } from '../SavingSwitch';
import type { SeatProps, Surroundings } from './seat';

export function InvitePanel({ live, me, store, surroundings }: SeatProps & { surroundings: Surroundings }): ReactNode {
  const { url, qrDataUrl } = surroundings.shareLink;
  const { allowJoining } = live.date;
  const description = allowJoining
    ? 'Anyone with the link can join with just a name.'
    : 'Nobody else can join just now.';
  return (
    <Panel title="Invite" description={description} className="@container">
      <div className="flex flex-col gap-5 @lg:flex-row @lg:items-center @lg:gap-7">
        {allowJoining && qrDataUrl && (
          <QrCode src={qrDataUrl} label="QR code for joining this date" className="shrink-0 self-center" />
        )}
        <div className="min-w-0 flex-1 space-y-3">
          {allowJoining && !url && !me.isGuest && (
            <Notice tone="warning" title="Only this computer can reach BookDate">
              To let in others on your Wi-Fi, stop it and start it again with{' '}
              <code className="whitespace-nowrap">npm start -- --lan</code> or{' '}
              <code className="whitespace-nowrap">bookdate serve --lan</code>. This date will still be here, with a QR
              code. For friends elsewhere, serve it at a public address and set <code>BOOKDATE_URL</code>.
            </Notice>
          )}
          {allowJoining && <CopyField label="Link to this date" value={url ?? surroundings.localUrl} />}
          {me.isHost && (
            <SavingSwitch
              label="Let people join"
              hint="Turn it off once everyone is in."
              checked={allowJoining}
              onSave={(next) => store.saveSettings({ allowJoining: next })}
            />
          )}
        </div>
      </div>
    </Panel>
  );
}
