import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';

/** The server keeps an error's words to itself, and gives only the digest that its log also shows. */
export function PageFailed({ error }: { error: Error & { digest?: string } }): ReactNode {
  return (
    <EmptyState
      as="h1"
      title="This page could not be shown"
      className="md:py-28"
      action={
        <Button variant="primary" onClick={() => location.reload()}>
          Try again
        </Button>
      }
    >
      {error.digest
        ? `Something failed on the server. If it happens again, ask the admin to look in the log for ${error.digest}.`
        : 'Something failed in the browser, or the connection dropped. Loading the page again usually mends it.'}
    </EmptyState>
  );
}
