import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '@/components/ui/ConfirmDialog';
import { useSubmit } from '@/components/ui/use-submit';

interface ConfirmedProps {
  /** Draws the control that asks. */
  trigger: (ask: () => void) => ReactNode;
  title: string;
  confirmLabel: string;
  danger?: boolean;
  action: () => Promise<unknown>;
  children: ReactNode;
}

/** An action that cannot be taken back, behind a question. */
export function Confirmed({ trigger, action, ...dialog }: ConfirmedProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const { submit, pending, error, clearError } = useSubmit(action);
  function close(): void {
    setIsOpen(false);
    clearError();
  }
  return (
    <>
      {trigger(() => setIsOpen(true))}
      <ConfirmDialog
        {...{ ...dialog, pending, error }}
        open={isOpen}
        onClose={close}
        onConfirm={async () => (await submit()) && close()}
      />
    </>
  );
}
