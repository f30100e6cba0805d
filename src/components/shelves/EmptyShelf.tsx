import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { LinkButton } from '@/components/ui/LinkButton';
import type { Shelf } from '@/contracts/shelves';
import type { ShelfView } from './shelf-view';

const HOW_TO_FILL: Record<Shelf, string> = {
  all: 'Bring the books you have read from Goodreads, StoryGraph or a list of your own, or start swiping.',
  requested: 'Swipe right on a card and choose Request.',
  want: 'Books that you request or import as to-read wait here.',
  reading: 'Open a book on another shelf and move it to Reading.',
  read: 'Import your history, or mark cards as already read.',
  dnf: 'Books that you gave up on go here.',
  passed: 'Books that you swipe left on go here, and are never dealt again.',
};

interface EmptyShelfProps {
  view: ShelfView;
  onView: (change: Partial<ShelfView>) => void;
  onAdd: () => void;
  onImport: () => void;
}

export function EmptyShelf({
  view: { shelf, q, only, customShelf },
  onView,
  onAdd,
  onImport,
}: EmptyShelfProps): ReactNode {
  if (q?.trim() || only || customShelf) {
    return (
      <EmptyState
        title="No books match"
        action={
          <>
            {' '}
            <Button onClick={() => onView({ q: '', only: undefined, customShelf: undefined })}>
              Clear search and filter
            </Button>
            {q?.trim() && <Button onClick={onAdd}>Add it as a book</Button>}
          </>
        }
      >
        {shelf === 'all' ? 'Try fewer words.' : 'Try fewer words, or another shelf.'}
      </EmptyState>
    );
  }
  const action = (
    <>
      {shelf === 'all' && (
        <Button variant="primary" onClick={onImport}>
          Import your books
        </Button>
      )}
      <LinkButton href="/bookdate">Go to the deck</LinkButton>
    </>
  );
  return (
    <EmptyState title={shelf === 'all' ? 'Nothing shelved yet' : 'Nothing on this shelf'} action={action}>
      {HOW_TO_FILL[shelf]}
    </EmptyState>
  );
}
