import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { DeviceStorage } from '@/client/device-storage';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { toastError } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Claim } from '@/contracts/clubs';

const declined = new DeviceStorage('bookdate:not-me:');

interface ClaimNoticeProps {
  claim: Claim;
  /** Sends the guest's votes that are still on the device. */
  beforeClaiming?: () => Promise<unknown>;
  /** Where the reader could have a seat of their own, if the guest is someone else. */
  joinPath?: string;
}

/** Offers a reader the place that this browser holds as a guest. */
export function ClaimNotice({ claim, beforeClaiming, joinPath }: ClaimNoticeProps): ReactNode {
  const { clubCode, clubName, guestName, readerName, isMember } = claim;
  const key = `${clubCode} ${readerName}`;
  const [isDeclined, setIsDeclined] = useState(false);
  const { mutate, isPending, variables } = useMutation({
    async mutationFn(path: string) {
      await beforeClaiming?.();
      await api(path, { body: {} });
      location.reload();
    },
    onError: toastError,
  });
  const isHydrated = useHydrated();
  if (isDeclined || (isHydrated && declined.read(key))) return null;

  const post = (path: string): object => ({
    pending: isPending && variables === path,
    onClick: () => isPending || mutate(path),
  });
  const actions = (
    <>
      <Button size="sm" variant="primary" disabled={!isHydrated} {...post(`/api/clubs/${clubCode}/claim`)}>
        Yes, claim the seat
      </Button>
      {joinPath && !isMember ? (
        <Button size="sm" {...post(joinPath)}>
          No, give me my own
        </Button>
      ) : (
        <Button size="sm" onClick={() => setIsDeclined(declined.write(key, true) || true)}>
          That is someone else
        </Button>
      )}
    </>
  );
  return (
    <Notice className="mb-5 wrap-anywhere" action={actions}>
      Are you <bdi className="font-semibold">{guestName}</bdi>, who joined{' '}
      <bdi className="font-semibold">{clubName}</bdi> as a guest on this device? Claim the seat to keep its votes
      {isMember && ' beside your own'}, and the club’s books will go on your shelves.
    </Notice>
  );
}
