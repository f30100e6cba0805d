import { useId, type FormEvent, type ReactNode } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { FormFooter } from './FormFooter';
import { useSubmit } from './use-submit';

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
    <FormFooter {...{ formId, submitLabel, error, pending }} onCancel={onClose}>
      {aside && (
        <Button variant="ghost" className="sm:mr-auto" onClick={() => submit(aside.onPress)}>
          {aside.label}
        </Button>
      )}
    </FormFooter>
  );
  return (
    <Dialog open size={size} title={title} onClose={onClose} footer={footer}>
      <form id={formId} onSubmit={send} className="space-y-4">
        {children}
      </form>
    </Dialog>
  );
}
