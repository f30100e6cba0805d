import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { toastError } from '@/components/ui/toast';
import type { DateLink } from '@/contracts/dates';

/** `after` is the code of the club's latest date. */
export function StartNextDate({ after }: { after: string }): ReactNode {
  const router = useRouter();
  const { mutate, isPending } = useMutation({
    mutationFn: () => api<DateLink>(`/api/dates/${after}/next`, { body: {} }),
    onSuccess: ({ code }) => router.push(`/dates/${code}?view=room`),
    onError: toastError,
  });
  return (
    <Button pending={isPending} onClick={() => isPending || mutate()}>
      Start the next date
    </Button>
  );
}
