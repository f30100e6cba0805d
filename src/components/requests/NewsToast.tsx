import { useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { readerStorage } from '@/client/device-storage';
import { queries } from '@/client/queries';
import { toast } from '@/components/ui/toast';
import type { RequestNews } from '@/contracts/requests';

const LAST_TOLD = 'request-news';

/** Tells of each change to the reader's requests once on this device. */
export function NewsToast({ readerId, at, message }: { readerId: string } & NonNullable<RequestNews['latest']>): null {
  const router = useRouter();
  const client = useQueryClient();
  useEffect(() => {
    const storage = readerStorage(readerId);
    if (at <= (storage.read<string>(LAST_TOLD) ?? '')) return;
    storage.write(LAST_TOLD, at);
    if (location.pathname === '/requests') void client.invalidateQueries(queries.ownRequests);
    else toast(message, { action: { label: 'See', onClick: () => router.push('/requests') } });
  }, [readerId, at, message, router, client]);
  return null;
}
