import type { Choice } from './outcome';

/**
 * Something the reader did. `title` names the book should the server not take it.
 * Browsers hold moves from earlier releases, so a new field must be optional.
 */
export type Move = { swipeId: string; title: string } & (
  | { kind: 'swipe'; cardId: string; choice: Choice }
  | { kind: 'change'; bookId?: string; choice: Choice }
  | { kind: 'undo' }
);
