import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';

/** Takes the place of a deck whose reader was deleted while it was open. */
export function AccountDeleted(): ReactNode {
  // A full load, so that nothing of this reader stays in memory.
  const signIn = (
    <a ref={focus} href="/sign-in" className={buttonClass({ variant: 'primary' })}>
      Go to sign-in
    </a>
  );
  return (
    <div role="alert">
      <EmptyState as="h1" title="This account has been deleted" action={signIn}>
        Its deck is closed, and swipes can no longer be saved. Ask the admin if you did not expect this.
      </EmptyState>
    </div>
  );
}

const focus = (element: HTMLElement | null): void => element?.focus();
