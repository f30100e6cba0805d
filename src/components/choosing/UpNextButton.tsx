import { useMutation, useQuery } from '@tanstack/react-query';
import { ListStart, ListX } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { Button, type ButtonLook } from '@/components/ui/Button';
import { toast, toastError } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Entry } from '@/contracts/shelves';
import type { UpNextAdded } from '@/contracts/up-next';

/** Puts a wanted book first in Up next, or takes it out. */
export function UpNextButton({ entry: { id }, ...look }: ButtonLook & { entry: Pick<Entry, 'id'> }): ReactNode {
  const isThere = useQuery(queries.upNext).data?.entries.some((entry) => entry.id === id);
  const { mutate, isPending } = useMutation({
    async mutationFn() {
      if (isThere) return api(`/api/up-next/${encodeURIComponent(id)}`, { method: 'DELETE' });
      const { notice } = await api<UpNextAdded>('/api/up-next', { body: { entryId: id } });
      toast(notice ?? 'It is first in Up next.');
    },
    onError: toastError,
  });
  const Icon = isThere ? ListX : ListStart;
  return (
    <Button disabled={!useHydrated()} pending={isPending} onClick={() => mutate()} {...look}>
      {!isPending && <Icon aria-hidden />}
      {isThere ? 'Take off Up next' : 'Read it next'}
    </Button>
  );
}
