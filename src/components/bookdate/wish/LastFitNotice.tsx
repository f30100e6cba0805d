import { useEffect, useState, type ReactNode } from 'react';
import type { DeviceStorage } from '@/client/device-storage';
import type { Card } from '@/contracts/deck';

const TOLD = 'last-fit';

interface LastFitNoticeProps {
  wish: string;
  notice: string | null | undefined;
  upcoming: Card[];
  top: Card | undefined;
  storage: DeviceStorage;
}

/** Says once, over the first card that does not fit the wish, that no more do. */
export function LastFitNotice({ wish, notice, upcoming, top, storage }: LastFitNoticeProps): ReactNode {
  const [told, setTold] = useState<{ wish: string; cardId?: string }>();
  const dueOn = notice && upcoming.every(({ fitsWish }) => !fitsWish) && top?.fitsWish === false ? top.id : undefined;

  // In an effect, as the browser's storage is not there while the server renders the page.
  useEffect(() => {
    const before = storage.read<typeof told>(TOLD);
    const known = before?.wish === wish ? before : { wish };
    const now = { wish, cardId: known.cardId ?? dueOn };
    storage.write(TOLD, now);
    setTold(now);
  }, [wish, dueOn, storage]);

  const isShown = dueOn !== undefined && told?.wish === wish && told.cardId === dueOn;
  return (
    <p aria-live="polite" className="deck-wish-notice">
      {isShown && notice}
    </p>
  );
}
