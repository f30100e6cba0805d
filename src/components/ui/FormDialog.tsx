import { useMutation } from '@tanstack/react-query';
import { useId, type FormEvent, type ReactNode } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { FormFooter } from './FormFooter';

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
  const { mutate, isPending, error } = useMutation({ mutationFn: (action: () => Promise<unknown>) => action() });

  function send(event: FormEvent): void {
    event.preventDefault();
    mutate(onSubmit);
  }

  const footer = (
    <FormFooter {...{ formId, submitLabel }} error={error?.message} pending={isPending} onCancel={onClose}>
      {aside && (
        <Button variant="ghost" className="sm:mr-auto" onClick={() => isPending || mutate(aside.onPress)}>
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
