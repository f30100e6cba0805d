import type { ReactNode } from 'react';
import { Button } from './Button';
import { Notice } from './Notice';

export function LoadFailed({ error, onRetry }: { error: Error; onRetry: () => unknown }): ReactNode {
  const retry = (
    <Button size="sm" onClick={() => onRetry()}>
      Try again
    </Button>
  );
  return (
    <Notice tone="error" action={retry}>
      {error.message}
    </Notice>
  );
}
