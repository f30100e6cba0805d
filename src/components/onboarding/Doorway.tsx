import type { ReactNode } from 'react';
import { Wordmark } from '@/components/shell/Wordmark';
import { ShopWindow } from './ShopWindow';

/** The frame of the pages before signing in. */
export function Doorway({
  title,
  lead,
  children,
}: {
  title: string;
  lead: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <main className="lg:grid lg:grid-cols-[minmax(28rem,5fr)_7fr] lg:*:first:order-last">
      <ShopWindow />
      <div className="mx-auto flex w-full max-w-md flex-col justify-center px-6 py-8 lg:px-8">
        <Wordmark />
        <h1 className="mt-5 text-[2rem]/[1.1] tracking-tight lg:mt-10 lg:text-[2.75rem]/[1.05]">{title}</h1>
        <p className="mt-3 mb-6 text-pretty text-ink-soft lg:mb-8">{lead}</p>
        {children}
      </div>
    </main>
  );
}
