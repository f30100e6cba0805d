import type { ReactNode } from 'react';

interface StepActionsProps {
  /** Progress or an error, shown above the buttons. */
  status: ReactNode;
  children: ReactNode;
}

/** The foot of a step. In a dialog it stays in view, since a preview is often taller than a phone. */
export function StepActions({ status, children }: StepActionsProps): ReactNode {
  return (
    <div className="-bottom-6 space-y-3 bg-paper-raised in-[dialog]:sticky in-[dialog]:-mx-5 in-[dialog]:-mb-6 in-[dialog]:border-t in-[dialog]:px-5 in-[dialog]:py-3 sm:in-[dialog]:-mx-7 sm:in-[dialog]:px-7">
      {status}
      <div className="flex flex-wrap gap-2 *:grow empty:hidden">{children}</div>
    </div>
  );
}
