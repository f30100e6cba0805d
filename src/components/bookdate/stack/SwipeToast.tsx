import { BookCheck, Heart, X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { choiceFor, type Choice } from '@/client/moves/outcome';
import { Button } from '@/components/ui/Button';
import { IconButton } from '@/components/ui/IconButton';
import { StarsInput } from '@/components/ui/Stars';
import { useShortcuts } from '../use-shortcuts';

interface SwipeToastProps {
  question: 'confirm' | 'rate';
  title: string;
  requestRefusal?: string;
  onChoose: (choice: Choice) => void;
  onCancel: () => void;
}

/** Asks what a right swipe meant, or for stars. It is not modal, because Undo works at any time. */
export function SwipeToast({ question, title, requestRefusal, onChoose, onCancel }: SwipeToastProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const id = useId();
  const isRating = question === 'rate';
  const request = (): void => onChoose(choiceFor('requested'));
  const markAsRead = (rating: number | null = null): void => onChoose(choiceFor('read', rating));

  useShortcuts({
    escape: onCancel,
    l: () => markAsRead(),
    ...(isRating
      ? Object.fromEntries([1, 2, 3, 4, 5].map((stars) => [stars, () => markAsRead(stars)]))
      : { r: !requestRefusal && request }),
  });

  useLayoutEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined => element.current?.querySelector(selector);
    (find('[data-choice=request]:enabled') ?? find('button:enabled'))?.focus();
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
          {isRating ? 'How was it?' : 'Want it, or read it?'}
        </h2>
        <p id={`${id}-book`} dir="auto" className="truncate pr-10 text-sm text-ink-soft">
          {title}
        </p>
        {isRating ? (
          <div className="mt-2 flex flex-col items-center gap-1">
            <StarsInput value={null} onChange={markAsRead} />
            <Button variant="ghost" size="sm" onClick={() => markAsRead()}>
              Liked it, no stars
            </Button>
          </div>
        ) : (
          <div className="swipe-toast-choices">
            <button type="button" aria-describedby={`${id}-liked`} aria-keyshortcuts="L" onClick={() => markAsRead()}>
              <BookCheck aria-hidden />
              Mark as Liked
            </button>
            <button
              type="button"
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
        )}
        <IconButton label="Cancel" className="absolute top-2 right-2" onClick={onCancel}>
          <X />
        </IconButton>
      </div>
    </>
  );
}
