/** The answers to each of the toast's questions, with their keys. */
import { BookCheck, Bookmark, BookOpen, BookOpenText, Headphones, Heart, ListStart } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Button, buttonClass } from '@/components/ui/Button';
import { StarsInput } from '@/components/ui/Stars';
import { isAudiobook } from '@/contracts/book-length';
import type { Card, Outcome } from '@/contracts/deck';
import { useShortcuts } from '../use-shortcuts';

export interface AnswersProps {
  card: Card;
  requestRefusal?: string;
  onAnswer: (outcome: Outcome, rating?: number | null) => void;
}

export function WantAnswers({ card, requestRefusal, onAnswer }: AnswersProps): ReactNode {
  const id = useId();
  const [like, request, save] = [() => onAnswer('read'), () => onAnswer('requested'), () => onAnswer('saved')];
  useShortcuts({ l: like, r: !requestRefusal && request, s: save });
  return (
    <>
      <div className="swipe-toast-choices">
        <button type="button" aria-describedby={`${id}-liked`} aria-keyshortcuts="L" onClick={like}>
          <BookCheck aria-hidden />
          Mark as Liked
        </button>
        <button
          type="button"
          data-main
          data-choice="request"
          aria-describedby={`${id}-request`}
          aria-keyshortcuts="R"
          disabled={Boolean(requestRefusal)}
          onClick={request}
        >
          <Heart aria-hidden />
          Request
        </button>
        <small id={`${id}-liked`}>I have read it and liked it</small>
        <small id={`${id}-request`}>{requestRefusal ?? 'I want this'}</small>
      </div>
      <div className="swipe-toast-more">
        <LibraryLink card={card} />
        <Button variant="ghost" size="sm" data-main aria-keyshortcuts="S" onClick={save}>
          <Bookmark aria-hidden />
          Just save it
        </Button>
      </div>
    </>
  );
}

export function WhenAnswers({ card, onAnswer }: AnswersProps): ReactNode {
  const id = useId();
  const [start, queue] = [() => onAnswer('started'), () => onAnswer('next')];
  useShortcuts({ s: start, n: queue });
  return (
    <>
      <div className="swipe-toast-choices">
        <button type="button" aria-describedby={`${id}-start`} aria-keyshortcuts="S" onClick={start}>
          <BookOpen aria-hidden />
          Start reading
        </button>
        <button type="button" data-main aria-describedby={`${id}-next`} aria-keyshortcuts="N" onClick={queue}>
          <ListStart aria-hidden />
          Read it next
        </button>
        <small id={`${id}-start`}>I am starting it today</small>
        <small id={`${id}-next`}>First in Up next</small>
      </div>
      <div className="swipe-toast-more">
        <LibraryLink card={card} />
      </div>
    </>
  );
}

export function RateAnswers({ onAnswer }: AnswersProps): ReactNode {
  useShortcuts({
    l: () => onAnswer('read'),
    ...Object.fromEntries([1, 2, 3, 4, 5].map((stars) => [stars, () => onAnswer('read', stars)])),
  });
  return (
    <div className="mt-2 flex flex-col items-center gap-1">
      <StarsInput value={null} onChange={(stars) => onAnswer('read', stars)} />
      <Button variant="ghost" size="sm" onClick={() => onAnswer('read')}>
        Liked it, no stars
      </Button>
    </div>
  );
}

export function RemoveAnswers({ onAnswer }: AnswersProps): ReactNode {
  return (
    <>
      <p className="mt-3 text-sm">It counts against similar books, and any request for it is withdrawn.</p>
      <Button variant="danger" className="mt-3 w-full" onClick={() => onAnswer('rejected')}>
        Move to Passed
      </Button>
    </>
  );
}

function LibraryLink({ card }: { card: Card }): ReactNode {
  const copy = card.libraryCopy;
  if (!copy?.url) return null;
  const isAudio = isAudiobook(card);
  const look = buttonClass({ variant: 'ghost', size: 'sm' });
  return (
    <a href={copy.url} target="_blank" rel="noreferrer" title={`Open it in ${copy.library}`} className={look}>
      {isAudio ? <Headphones aria-hidden /> : <BookOpenText aria-hidden />}
      {isAudio ? 'Listen' : 'Read'}
    </a>
  );
}
