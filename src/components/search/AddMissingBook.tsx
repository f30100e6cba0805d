import { Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { AddBookDialog } from '@/components/shelves/AddBookDialog';
import { bookPath } from '@/components/ui/book-path';
import { Button } from '@/components/ui/Button';
import { bookIdOf } from '@/contracts/own-books';

type AddMissingBookProps = Pick<ComponentProps<typeof Button>, 'variant' | 'size'> & {
  q: string;
  /** With an age fixed, a book that nobody has labelled has no page to go to. */
  hasFixedAge: boolean;
};

/** Shelves a book that the search did not find, and opens its page. */
export function AddMissingBook({ q, hasFixedAge, ...look }: AddMissingBookProps): ReactNode {
  const router = useRouter();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button {...look} onClick={() => setIsOpen(true)}>
        <Plus aria-hidden /> Add a book
      </Button>
      {isOpen && (
        <AddBookDialog
          title={q}
          onSaved={(entry) => {
            router.push(hasFixedAge && !entry.bookId ? '/shelves' : bookPath(bookIdOf(entry)));
            // Or Back would show the search as it was without the book.
            router.refresh();
          }}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
