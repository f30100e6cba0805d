import { useId, type FormEvent, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { useSubmit } from '@/components/ui/use-submit';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  /** What it throws is shown beside the buttons, and the form stays as it was. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({ title, submitLabel, onSubmit, onClose, children }: FormDialogProps): ReactNode {
  const formId = useId();
  const { submit, pending, error } = useSubmit(onSubmit);

  function send(event: FormEvent): void {
    event.preventDefault();
    void submit();
  }

  const footer = (
    <>
      {error && (
        <Notice tone="error" className="w-full">
          {error}
        </Notice>
      )}
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={formId} variant="primary" pending={pending}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog open title={title} onClose={onClose} footer={footer}>
      <form id={formId} onSubmit={send} className="space-y-4">
        {children}
      </form>
    </Dialog>
  );
}
