import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { toastError } from '@/components/ui/toast';
import { countOf } from '@/contracts/wording';
import { nameList } from '../wording';
import type { SeatProps } from './seat';

/** Tells the host of everyone's late votes, and anyone else of their own. */
export function LateVotes({ live: { date, members }, me, store }: SeatProps): ReactNode {
  const senders = (me.isHost ? members : [me]).filter(({ late }) => late > 0);
  const count = senders.reduce((sum, { late }) => sum + late, 0);
  if (count === 0) return null;

  const from = nameList(senders.map(({ id, name }) => (id === me.id ? 'you' : name)));
  const fate = date.winnerCardId
    ? 'The winner has been picked, so that changes nothing.'
    : `${count === 1 ? 'It is kept, and counts' : 'They are kept, and count'} if voting reopens.`;
  const reopen = me.isHost && !date.winnerCardId && (
    <Button size="sm" onClick={() => store.saveSettings({ closed: false }).catch(toastError)}>
      Reopen and count {count === 1 ? 'it' : 'them'}
    </Button>
  );
  return (
    <Notice className="mb-5" action={reopen}>
      {countOf(count, 'vote')} from {from} came late, after voting closed. {fate}
    </Notice>
  );
}
