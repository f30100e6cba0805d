import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { choiceFor, type Choice } from '@/client/moves/outcome';
import { IconButton } from '@/components/ui/IconButton';
import type { Card } from '@/contracts/deck';
import { useShortcuts } from '../use-shortcuts';
import { RateAnswers, RemoveAnswers, WantAnswers, WhenAnswers, type AnswersProps } from './ToastAnswers';
import type { Question } from './use-swipe-phase';

const QUESTIONS: Record<Question | 'when', [string, (props: AnswersProps) => ReactNode]> = {
  confirm: ['Want it, or read it?', WantAnswers],
  when: ['Next, or right now?', WhenAnswers],
  rate: ['How was it?', RateAnswers],
  remove: ['Take it off your pile?', RemoveAnswers],
};

interface SwipeToastProps {
  question: Question;
  card: Card;
  /** The book is on the want-to-read shelf, so a right swipe asks when to read it. */
  isWanted: boolean;
  requestRefusal?: string;
  onChoose: (choice: Choice) => void;
  onCancel: () => void;
}

/** Asks a question about the top card. It is not modal, because Undo works at any time. */
export function SwipeToast({
  question,
  card,
  isWanted,
  requestRefusal,
  onChoose,
  onCancel,
}: SwipeToastProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const id = useId();
  const [heading, Answers] = QUESTIONS[question === 'confirm' && isWanted ? 'when' : question];

  useShortcuts({ escape: onCancel });

  useLayoutEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined => element.current?.querySelector(selector);
    (find('[data-main]:enabled') ?? find('button:enabled'))?.focus();
  }, []);

  return (
    <>
      <div data-backdrop className="swipe-toast-backdrop" onClick={onCancel} />
      <div
        ref={element}
        role="dialog"
        aria-labelledby={id}
        aria-describedby={`${id}-book`}
        className="swipe-toast"
        // Enter, still held from opening this, would answer it.
        onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      >
        <h2 id={id} className="pr-10 text-xl">
          {heading}
        </h2>
        <p id={`${id}-book`} dir="auto" className="truncate pr-10 text-sm text-ink-soft">
          {card.title}
        </p>
        <Answers
          card={card}
          requestRefusal={requestRefusal}
          onAnswer={(outcome, rating) => onChoose(choiceFor(outcome, rating))}
        />
        <IconButton label="Cancel" className="absolute top-2 right-2" onClick={onCancel}>
          <X />
        </IconButton>
      </div>
    </>
  );
}
