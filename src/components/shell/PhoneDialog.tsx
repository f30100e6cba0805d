import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '@/client/queries';
import { CopyField } from '@/components/ui/CopyField';
import { Dialog } from '@/components/ui/Dialog';
import { LoadFailed } from '@/components/ui/LoadFailed';
import { QrCode } from '@/components/ui/QrCode';
import { Spinner } from '@/components/ui/Spinner';

export function PhoneDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { data: link, error, isPending, refetch } = useQuery(queries.shareLink);
  return (
    <Dialog open onClose={onClose} title="Open on my phone" size="sm">
      <div className="space-y-4 text-ink-soft">
        {isPending && <Spinner label="Finding the address" />}
        {error && <LoadFailed error={error} onRetry={refetch} />}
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
