import { useMutation, useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useRef, useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { forgetReader } from '@/client/forget-reader';
import { leaveFor } from '@/client/leave';
import { queries } from '@/client/queries';
import { NewsToast } from '@/components/requests/NewsToast';
import { Badge } from '@/components/ui/Badge';
import { toastError } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Reader } from '@/contracts/accounts';
import { PhoneDialog } from './PhoneDialog';

const ITEM =
  'flex min-h-11 w-full items-center justify-between rounded-xl px-3 text-[0.9375rem] -outline-offset-2 hover:bg-ink/7';

export function ReaderMenu({ reader }: { reader: Reader }): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  // The reader did not ask for the news, so a failure is not theirs to see.
  const { unseen = 0, waiting = 0, latest } = useQuery(queries.requestNews).data ?? {};
  const hasNews = unseen + waiting > 0;
  const isHydrated = useHydrated();
  const [showsPhone, setShowsPhone] = useState(false);

  const signOut = useMutation({
    mutationFn: async () => {
      await forgetReader(reader.id, () => api('/api/auth/sign-out', { body: {} }));
      // A full load, so that nothing of this reader stays in memory.
      await leaveFor('/sign-in');
    },
    onError: toastError,
  });

  function close(): void {
    menu.current?.hidePopover();
    button.current?.focus();
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        popoverTarget="reader-menu"
        aria-label="Menu"
        aria-description={hasNews ? 'There is news about requests' : undefined}
        disabled={!isHydrated}
        className="relative grid size-[min(2.75rem,14vw)] shrink-0 place-items-center rounded-full -outline-offset-2"
      >
        <span
          data-initial={[...reader.name][0]}
          className="grid size-[min(2rem,11vw)] place-items-center rounded-full bg-accent-wash text-[length:min(1rem,6vw)] font-serif font-semibold text-accent uppercase ring-1 ring-accent/25 before:content-[attr(data-initial)] md:size-9"
        />
        {hasNews && <span className="absolute top-1 right-1 size-2.5 rounded-full bg-accent ring-2 ring-paper" />}
      </button>
      <div
        ref={menu}
        id="reader-menu"
        popover="auto"
        onClick={close}
        className="fixed top-[calc(var(--shell-height)+0.375rem)] right-[max(0.5rem,50%-34rem)] bottom-auto left-auto w-60 rounded-2xl border bg-paper-raised p-1.5 text-ink shadow-card"
      >
        <p className="mx-3 mb-1.5 truncate border-b pt-2 pb-3 font-serif text-lg font-semibold">{reader.name}</p>
        <Link href="/requests" prefetch={false} className={ITEM}>
          Your requests {unseen > 0 && <Badge tone="accent">{unseen} new</Badge>}
        </Link>
        <Link href="/account" prefetch={false} className={ITEM}>
          Account
        </Link>
        {reader.isAdmin && (
          <Link href="/admin" prefetch={false} className={ITEM}>
            Admin {waiting > 0 && <Badge tone="accent">{waiting} waiting</Badge>}
          </Link>
        )}
        <button type="button" className={ITEM} onClick={() => setShowsPhone(true)}>
          Open on my phone
        </button>
        <button type="button" className={ITEM} onClick={() => signOut.mutate()}>
          Sign out
        </button>
      </div>
      {latest && <NewsToast readerId={reader.id} {...latest} />}
      {showsPhone && <PhoneDialog onClose={() => setShowsPhone(false)} />}
    </>
  );
}
