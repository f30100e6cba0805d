import type { ReactNode } from 'react';
import { Button } from './Button';
import { Notice } from './Notice';

interface FormFooterProps {
  formId: string;
  submitLabel: string;
  error: string | null | undefined;
  pending: boolean;
  onCancel: () => void;
  /** Buttons to come before Cancel. */
  children?: ReactNode;
}

/** The foot of a dialog that holds a form: what went wrong, Cancel, and the submit button. */
export function FormFooter({ formId, submitLabel, error, pending, onCancel, children }: FormFooterProps): ReactNode {
  return (
    <>
      {error && (
        <Notice tone="error" className="w-full">
          {error}
        </Notice>
      )}
      {children}
      <Button onClick={onCancel}>Cancel</Button>
      <Button type="submit" form={formId} variant="primary" pending={pending}>
        {submitLabel}
      </Button>
    </>
  );
}
