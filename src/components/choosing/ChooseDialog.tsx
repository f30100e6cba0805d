import { useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { queries } from '@/client/queries';
import { StartReading } from '@/components/reading/StartReading';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { EmptyState } from '@/components/ui/EmptyState';
import { LoadFailed } from '@/components/ui/LoadFailed';
import { Spinner } from '@/components/ui/Spinner';
import { toast } from '@/components/ui/toast';
import { useCloseOnBack } from '@/components/ui/use-close-on-back';
import { bookIdOf } from '@/contracts/own-books';
import type { Entry } from '@/contracts/shelves';
import type { Contender } from '@/contracts/up-next';
import { begin, choose, neither, type Knockout } from './knockout';
import { Pair } from './Pair';
import { UpNextButton } from './UpNextButton';
import { Winner } from './Winner';

interface ChooseDialogProps {
  readerId: string;
  onStarted?: () => void;
  onClose: () => void;
}

/** Sets the reader's wanted books against each other, and ends on one. */
export function ChooseDialog({ readerId, onStarted, onClose }: ChooseDialogProps): ReactNode {
  const { data, error, refetch } = useQuery(queries.contenders(readerId));
  const [steps, setSteps] = useState<Knockout<Contender>[]>([]);
  const now = steps.at(-1) ?? begin(data?.contenders ?? []);
  const advance = (next: Knockout<Contender>): void => setSteps([...steps, next]);
  const back = (): void => setSteps(steps.slice(0, -1));
  useCloseOnBack(onClose);

  function started({ title }: Entry): void {
    toast(`“${title}” is on your Reading shelf. Enjoy it.`);
    onStarted?.();
    onClose();
  }

  if (now && 'winner' in now) {
    const { entry } = now.winner;
    const more = now.waiting.length > 0 && begin([now.winner, ...now.waiting]);
    const footer = (
      <>
        <UpNextButton entry={entry} className="max-sm:px-3" />
        <StartReading bookId={bookIdOf(entry)} className="max-sm:px-3" onStarted={started} />
      </>
    );
    return (
      <Dialog open title="Your next book" footer={footer} onClose={onClose}>
        <Winner
          {...now.winner}
          onCompareMore={more ? () => advance(more) : undefined}
          onChooseAgain={steps.length > 0 ? () => setSteps([]) : undefined}
        />
      </Dialog>
    );
  }

  const others = now && neither(now);
  // These stay in place when they cannot be used, so that the focus does too.
  const footer = now && (
    <>
      <Button variant="ghost" className="aria-disabled:opacity-50" aria-disabled={steps.length === 0} onClick={back}>
        <Undo2 aria-hidden />
        Back
      </Button>
      <Button className="aria-disabled:opacity-50" aria-disabled={!others} onClick={() => others && advance(others)}>
        Neither
      </Button>
    </>
  );
  return (
    <Dialog open title="Help me choose" footer={footer} onClose={onClose}>
      {now ? (
        <Pair duel={now} onChoose={(side) => advance(choose(now, side))} />
      ) : data ? (
        <EmptyState as="h3" title="Nothing to choose among yet">
          Swipe right on a few books, or add some to your Want to read shelf, and come back.
        </EmptyState>
      ) : error ? (
        <LoadFailed error={error} onRetry={refetch} />
      ) : (
        <div className="grid min-h-96 place-items-center">
          <Spinner label="Finding your wanted books…" />
        </div>
      )}
    </Dialog>
  );
}
