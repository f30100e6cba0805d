import { Undo2 } from 'lucide-react';
import { useRef, useTransition, type ReactNode } from 'react';
import type { Move } from '@/client/moves/move';
import type { Backlog, OutboxControls } from '@/client/moves/outbox';
import { outcomeOf } from '@/client/moves/outcome';
import { Button, type ButtonLook } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { useIsOffline } from '@/components/ui/use-is-offline';
import { outcomeLabel, OutcomeMark, type SwipeLabels } from '../outcomes';

interface BacklogDialogProps {
  outbox: OutboxControls;
  backlog: Backlog;
  voteLabels?: SwipeLabels;
  onClose: () => void;
}

/** The moves that wait or are set aside. It ships with the page, as a server that refuses moves may refuse scripts. */
export function BacklogDialog({ outbox, backlog, voteLabels, onClose }: BacklogDialogProps): ReactNode {
  const { hold, held, aside } = backlog;
  const canSetAside = !useIsOffline() && hold?.canSetAside;
  const done = useRef<HTMLButtonElement>(null);
  // A row's buttons go with it, and the focus must not fall to the page.
  const leaving = (action: () => Promise<void>) => (): Promise<void> => {
    done.current?.focus();
    return action();
  };

  const footer = (
    <>
      {hold && (
        <Action size="md" onPress={() => outbox.deliver()}>
          Send now
        </Action>
      )}
      <Button ref={done} variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog
      open
      id="backlog"
      size="sm"
      title={hold || aside.length > 0 ? 'Not saved yet' : 'Nothing is waiting'}
      footer={footer}
      onClose={onClose}
    >
      <div className="space-y-6">
        {hold && (
          <section aria-label="Waiting" className="space-y-3">
            <Notice tone="warning">{hold.message}</Notice>
            <p className="text-sm text-ink-soft">
              Your moves are safe on this device, and go in order as soon as they can.
              {canSetAside && ' If only the first one fails, set it aside and the rest will go.'}
            </p>
            <ol className="divide-y border-t">
              {held.map((move, place) => (
                <MoveRow key={`${move.swipeId} ${place}`} moves={[move]} voteLabels={voteLabels}>
                  {place === 0 && canSetAside && <Action onPress={leaving(() => outbox.setAside())}>Set aside</Action>}
                </MoveRow>
              ))}
            </ol>
          </section>
        )}
        {aside.length > 0 && (
          <section aria-label="Set aside">
            <h3 className="text-lg">Set aside</h3>
            <p className="mt-0.5 mb-3 text-sm text-ink-soft">Kept on this device until you decide.</p>
            <ul className="divide-y border-t">
              {aside.map(({ key, moves, problem }) => (
                <MoveRow key={key} moves={moves} voteLabels={voteLabels}>
                  <div className="w-full space-y-2.5 pl-10">
                    <p className="text-[0.8125rem] text-ink-faint">{problem}</p>
                    <div className="flex gap-1.5">
                      <Action onPress={leaving(() => outbox.tryAgain(key))}>Try again</Action>
                      <Action variant="ghost" onPress={leaving(() => outbox.discard(key))}>
                        Discard
                      </Action>
                    </div>
                  </div>
                </MoveRow>
              ))}
            </ul>
          </section>
        )}
        {!hold && aside.length === 0 && (
          <p role="status" className="text-ink-soft">
            No move is held up or set aside on this device.
          </p>
        )}
      </div>
    </Dialog>
  );
}

interface ActionProps extends ButtonLook {
  onPress: () => Promise<void>;
  children: ReactNode;
}

function Action({ onPress, ...rest }: ActionProps): ReactNode {
  const [isPending, start] = useTransition();
  return <Button size="sm" className="shrink-0" pending={isPending} onClick={() => start(onPress)} {...rest} />;
}

interface MoveRowProps {
  /** Of one book, oldest first. */
  moves: [Move, ...Move[]];
  voteLabels?: SwipeLabels;
  children: ReactNode;
}

function MoveRow({ moves, voteLabels, children }: MoveRowProps): ReactNode {
  const last = moves.at(-1) ?? moves[0];
  const describe = (move: Move): string => {
    if (move.kind === 'undo') return 'Undo';
    return `${move.kind === 'change' ? 'Changed to ' : ''}${outcomeLabel(outcomeOf(move.choice), voteLabels)}`;
  };
  return (
    <li data-layer className="flex flex-wrap items-center gap-x-3 gap-y-1.5 py-2.5 last:pb-0">
      {last.kind === 'undo' ? (
        <Undo2 aria-hidden className="size-7 rounded-full bg-ink/8 p-1.5 text-ink-soft" />
      ) : (
        <OutcomeMark outcome={outcomeOf(last.choice)} className="size-7" />
      )}
      <p className="min-w-0 flex-1">
        <bdi className="line-clamp-2 font-serif leading-tight font-semibold">{last.title}</bdi>
        <span className="text-[0.8125rem] text-ink-soft">{moves.map(describe).join(' · ')}</span>
      </p>
      {children}
    </li>
  );
}
