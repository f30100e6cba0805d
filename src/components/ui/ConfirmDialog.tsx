import type { ReactNode } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { Notice } from './Notice';

interface ConfirmDialogProps {
  open: boolean;
  onClose: () => void;
  onConfirm: () => void;
  title: string;
  confirmLabel: string;
  danger?: boolean;
  pending?: boolean;
  error?: string | null;
  children: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { onConfirm, confirmLabel, danger, pending, error, children, ...dialog } = props;
  const footer = (
    <>
      <Button onClick={dialog.onClose}>Cancel</Button>
      <Button variant={danger ? 'danger' : 'primary'} pending={pending} onClick={onConfirm}>
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Dialog size="sm" footer={footer} {...dialog}>
      <div className="space-y-4 text-ink-soft">
        <div>{children}</div>
        {error && <Notice tone="error">{error}</Notice>}
      </div>
    </Dialog>
  );
}
