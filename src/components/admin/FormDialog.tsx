import { useId, type FormEvent, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { useSubmit } from '@/components/ui/use-submit';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  size?: 'sm' | 'md';
  /** Another button, set apart from Cancel and the submit button. */
  aside?: { label: string; onPress: () => Promise<unknown> };
  /** What it throws is shown beside the buttons, and the form stays as it was. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, submitLabel, size, aside, onSubmit, onClose, children } = props;
  const formId = useId();
  const { submit, pending, error } = useSubmit((action: () => Promise<unknown>) => action());

  function send(event: FormEvent): void {
    event.preventDefault();
    void submit(onSubmit);
  }

  const footer = (
    <>
      {error && (
        <Notice tone="error" className="w-full">
          {error}
        </Notice>
      )}
      {aside && (
        <Button variant="ghost" className="sm:mr-auto" onClick={() => submit(aside.onPress)}>
          {aside.label}
        </Button>
      )}
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={formId} variant="primary" pending={pending}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog open size={size} title={title} onClose={onClose} footer={footer}>
      <form id={formId} onSubmit={send} className="space-y-4">
        {children}
      </form>
    </Dialog>
  );
}
