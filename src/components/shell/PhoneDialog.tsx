import type { ReactNode } from 'react';
import { CopyField } from '@/components/ui/CopyField';
import { Dialog } from '@/components/ui/Dialog';
import { LoadFailed } from '@/components/ui/LoadFailed';
import { QrCode } from '@/components/ui/QrCode';
import { Spinner } from '@/components/ui/Spinner';
import { useLoad } from '@/components/ui/use-load';
import type { ShareLink } from '@/contracts/accounts';

export function PhoneDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { data: link, error, loading, reload } = useLoad<ShareLink>('/api/share-link');
  return (
    <Dialog open onClose={onClose} title="Open on my phone" size="sm">
      <div className="space-y-4 text-ink-soft">
        {loading && <Spinner label="Finding the address" />}
        {error && <LoadFailed error={error} onRetry={reload} />}
        {link?.url && link.qrDataUrl && (
          <>
            <p>Point your phone’s camera at the code, then sign in. At home, the phone must be on the same Wi-Fi.</p>
            <QrCode src={link.qrDataUrl} label={`QR code for ${link.url}`} className="mx-auto" />
            <CopyField label="Or type this address" value={link.url} />
          </>
        )}
        {link && !link.url && (
          <>
            <p>
              For now, only this computer can reach BookDate. To let in phones on your Wi-Fi, stop it and start it again
              with:
            </p>
            <CopyField
              label="Command"
              value="npm start -- --lan"
              hint="If you installed the package: bookdate serve --lan"
            />
            <p>A QR code then appears here and in the terminal.</p>
          </>
        )}
      </div>
    </Dialog>
  );
}
