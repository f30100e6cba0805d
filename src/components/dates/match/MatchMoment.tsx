import { Heart, Trophy } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { deviceSettings } from '@/client/device-settings';
import { BookCover } from '@/components/covers/BookCover';
import { Button } from '@/components/ui/Button';
import { byline } from '@/contracts/book-names';
import type { LiveDate } from '@/contracts/dates';
import { nameList } from '../wording';
import './match-moment.css';
import type { Moment } from './use-moment';

const HEARTBEAT_VIBRATION = [30, 90, 60];
const GOLDEN_ANGLE = 2.39996;

/** Spread like a sunflower's seeds, which looks random and leaves no gaps. */
const CONFETTI = Array.from({ length: 54 }, (_, piece) => {
  const reach = 20 + 34 * Math.sqrt((piece + 1) / 54);
  return {
    '--x': `${(reach * Math.cos(piece * GOLDEN_ANGLE)).toFixed(1)}vw`,
    '--y': `${(reach * Math.sin(piece * GOLDEN_ANGLE) * 0.8 - 8).toFixed(1)}vh`,
    '--angle': `${((piece * 137) % 720) - 360}deg`,
    '--delay': `${(piece * 53) % 260}ms`,
  } as CSSProperties;
});

interface MatchMomentProps {
  moment: Moment;
  live: LiveDate;
  isSwiping: boolean;
  onClose: () => void;
  onShowResults: () => void;
}

function whoAgrees({ matchVotes, members, me }: LiveDate, cardId: string): string {
  const ayes =
    matchVotes.find((match) => match.cardId === cardId)?.votes.filter(({ verdict }) => verdict === 'yes') ?? [];
  const said = (id: string): boolean => ayes.some(({ memberId }) => memberId === id);
  // Isolated, so that a name in a right-to-left script cannot reorder the sentence.
  const others = members.filter(({ id }) => id !== me.id && said(id)).map(({ name }) => `\u2068${name}\u2069`);
  const all = ayes.length === 2 ? 'both ' : ayes.length > 2 ? 'all ' : '';
  return `${nameList(said(me.id) ? ['You', ...others] : others)} would ${all}read it.`;
}

/** Fills the screen when the group agrees on a book, and when the host picks the winner. */
export function MatchMoment({ moment, live, isSwiping, onClose, onShowResults }: MatchMomentProps): ReactNode {
  const { card, kind } = moment;
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const Seal = kind === 'match' ? Heart : Trophy;

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // On the dialog itself, so that a key meant for the deck does not dismiss it unseen.
    element?.focus();
    if (deviceSettings().vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(HEARTBEAT_VIBRATION);
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      id="match-moment"
      tabIndex={-1}
      aria-labelledby={id}
      aria-describedby={`${id}-book`}
      onClose={() => dialog.current?.open === false && onClose()}
    >
      <div aria-hidden className="match-burst">
        {CONFETTI.map((style, piece) => (
          <span key={piece} style={style} />
        ))}
      </div>
      <div className="match-stage">
        <h2 id={id}>{kind === 'match' ? 'It’s a match!' : 'We have a winner!'}</h2>
        <div className="match-book">
          <BookCover book={card} />
          <span aria-hidden className="match-seal">
            <Seal className={kind === 'match' ? 'fill-current' : undefined} />
          </span>
        </div>
        <div id={`${id}-book`} className="match-words">
          <p dir="auto" className="line-clamp-3 font-serif text-2xl/tight font-semibold text-balance md:text-3xl/tight">
            {card.title}
          </p>
          <p dir="auto" className="mt-1">
            {byline(card)}
          </p>
          <p className="mt-4 font-serif text-lg/snug text-balance italic wrap-anywhere">
            {kind === 'match' ? whoAgrees(live, card.id) : 'This is the one. Happy reading!'}
          </p>
        </div>
        <div className="match-actions">
          <Button variant="primary" size="lg" onClick={onShowResults}>
            See the results
          </Button>
          {isSwiping && (
            <Button variant="ghost" size="lg" onClick={onClose}>
              Keep swiping
            </Button>
          )}
        </div>
      </div>
    </dialog>
  );
}
