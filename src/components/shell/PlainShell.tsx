import type { ReactNode } from 'react';
import { Wordmark } from './Wordmark';

/** The frame of a page with no navigation: a guest's, the welcome, an error. */
export function PlainShell({ action, children }: { action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <>
      <header className="mx-auto flex h-(--shell-height) max-w-6xl items-center justify-between px-[clamp(1rem,4vw,2rem)]">
        <Wordmark />
        {action}
      </header>
      <main>{children}</main>
    </>
  );
}
