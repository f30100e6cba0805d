import { Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { lazyDialog } from '@/components/bookdate/lazy-dialog';
import { Button } from '@/components/ui/Button';
import { IconButton } from '@/components/ui/IconButton';
import { Panel } from '@/components/ui/Panel';
import { toastError } from '@/components/ui/toast';
import { SavingSwitch } from '../SavingSwitch';
import { OBJECTION_WORDS } from '../wording';
import { BookRow } from './BookRow';
import type { SeatProps } from './seat';

const NominateDialog = lazyDialog(async () => (await import('./NominateDialog')).NominateDialog);

export function ShortlistPanel({ live, me, store }: SeatProps): ReactNode {
  const [isNominating, setIsNominating] = useState(false);
  const { shortlistOnly } = live.date;
  const entries = live.shortlist.flatMap(({ cardId, memberId }) => {
    const card = live.deck.find(({ id }) => id === cardId);
    const dropped = live.dropped.find((one) => one.cardId === cardId);
    return card ? { card, dropped, mayWithdraw: me.isHost || memberId === me.id } : [];
  });

  function withdraw(cardId: string): void {
    store.call(`/nominations/${cardId}`, { method: 'DELETE' }).catch(toastError);
  }

  const nominate = (
    <Button size="sm" onClick={() => setIsNominating(true)}>
      <Plus aria-hidden />
      Nominate a book
    </Button>
  );
  return (
    <>
      <Panel
        title="Shortlist"
        description={
          shortlistOnly
            ? 'These books are the whole deck.'
            : 'Have one in mind? It goes near the top of everyone’s deck.'
        }
        actions={nominate}
      >
        {entries.length > 0 && (
          <ul className="divide-y">
            {entries.map(({ card, dropped, mayWithdraw }) => (
              <BookRow
                key={card.id}
                book={card}
                details={{ card, isGuest: me.isGuest }}
                action={
                  mayWithdraw && (
                    <IconButton label={`Take ${card.title} off the shortlist`} onClick={() => withdraw(card.id)}>
                      <X />
                    </IconButton>
                  )
                }
              >
                <p className="mt-1 truncate text-xs text-ink-faint">{card.reason}</p>
                {dropped && <p className="text-xs text-caution">Out of the deck. {OBJECTION_WORDS[dropped.why]}</p>}
              </BookRow>
            ))}
          </ul>
        )}
        {me.isHost && (entries.length > 0 || shortlistOnly) && (
          <div className="mt-4 border-t pt-3">
            <SavingSwitch
              label="Make the shortlist the whole deck"
              hint="No other books are dealt."
              checked={shortlistOnly}
              onSave={(next) => store.saveSettings({ shortlistOnly: next })}
            />
          </div>
        )}
      </Panel>
      {isNominating && (
        <NominateDialog
          store={store}
          listed={entries.map(({ card }) => card.bookId)}
          onClose={() => setIsNominating(false)}
        />
      )}
    </>
  );
}
