import { BookOpen } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Entry } from '@/contracts/shelves';
import { useShelve } from './use-shelve';

interface StartReadingProps extends ComponentProps<typeof Button> {
  bookId: string;
  onStarted?: (entry: Entry) => void;
}

/** Put it in a row that wraps: a failure shows on a line of its own. */
export function StartReading({ bookId, onStarted, ...button }: StartReadingProps): ReactNode {
  const { mutate, isPending, error } = useShelve(onStarted);
  return (
    <>
      <Button
        variant="primary"
        pending={isPending}
        disabled={!useHydrated()}
        onClick={() => mutate({ bookId, from: 'want', status: 'reading' })}
        {...button}
      >
        {!isPending && <BookOpen aria-hidden />}
        Start reading
      </Button>
      {error && (
        <Notice tone="error" className="w-full">
          Not saved. {error.message}
        </Notice>
      )}
    </>
  );
}
