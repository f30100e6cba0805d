import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from './ConfirmDialog';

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
  const { mutate, isPending, error, reset } = useMutation({ mutationFn: action });
  function close(): void {
    setIsOpen(false);
    reset();
  }
  return (
    <>
      {trigger(() => setIsOpen(true))}
      <ConfirmDialog
        {...dialog}
        pending={isPending}
        error={error?.message}
        open={isOpen}
        onClose={close}
        onConfirm={() => mutate(undefined, { onSuccess: close })}
      />
    </>
  );
}
