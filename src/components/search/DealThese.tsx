import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { toastError } from '@/components/ui/toast';

/** Makes a search the reader's wish, and goes to the deck. */
export function DealThese({ wish }: { wish: string }): ReactNode {
  const router = useRouter();
  const wishing = useMutation({
    mutationFn: () =>
      api('/api/bookdate/preferences', { method: 'PATCH', body: { customPrompt: wish, dealFrom: 'catalogue' } }),
    onSuccess: () => router.push('/bookdate'),
    onError: toastError,
  });
  return (
    <Button
      size="sm"
      variant="primary"
      className="shrink-0"
      pending={wishing.isPending}
      onClick={() => wishing.mutate()}
    >
      Deal me these
    </Button>
  );
}
