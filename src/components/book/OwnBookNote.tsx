import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import type { Entry } from '@/contracts/shelves';
import { RenameDialog } from './RenameDialog';

export function OwnBookNote({ entry }: { entry: Pick<Entry, 'id' | 'title' | 'author' | 'series'> }): ReactNode {
  const router = useRouter();
  const [isRenaming, setIsRenaming] = useState(false);
  const close = () => setIsRenaming(false);
  function saved(): void {
    close();
    // The tab's title comes from the server.
    router.refresh();
  }
  return (
    <div className="text-sm text-ink-soft">
      This book is your own, as the catalogue lacks it. Nobody else sees it unless you request or nominate it.{' '}
      <button type="button" className="link" onClick={() => setIsRenaming(true)}>
        Edit title and author
      </button>
      {isRenaming && <RenameDialog entry={entry} onSaved={saved} onClose={close} />}
    </div>
  );
}
