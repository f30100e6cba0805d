import type { ReactNode } from 'react';
import { Button } from './Button';
import { Notice } from './Notice';

export function LoadFailed({ error, onRetry }: { error: string; onRetry: () => void }): ReactNode {
  const retry = (
    <Button size="sm" onClick={onRetry}>
      Try again
    </Button>
  );
  return (
    <Notice tone="error" action={retry}>
      {error}
    </Notice>
  );
}
