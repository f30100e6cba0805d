/** Two books at a time: the one that is chosen stays where it is, and meets the next. */

const MOST_CHOICES = 5;

export type Side = 0 | 1;

export interface Duel<Book> {
  pair: [Book, Book];
  waiting: Book[];
  /** Counting this one. */
  choicesLeft: number;
}

export type Knockout<Book> = Duel<Book> | { winner: Book; waiting: Book[] };

/** Null with no books. */
export function begin<Book>([first, second, ...waiting]: Book[], most = MOST_CHOICES): Knockout<Book> | null {
  if (first === undefined) return null;
  if (second === undefined) return { winner: first, waiting };
  return { pair: [first, second], waiting, choicesLeft: Math.min(most, waiting.length + 1) };
}

export function choose<Book>({ pair, waiting, choicesLeft }: Duel<Book>, side: Side): Knockout<Book> {
  const [next, ...rest] = waiting;
  if (next === undefined || choicesLeft === 1) return { winner: pair[side], waiting };
  return { pair: side === 0 ? [pair[0], next] : [next, pair[1]], waiting: rest, choicesLeft: choicesLeft - 1 };
}

/** Two others in place of the pair, or null if there are not two more. */
export function neither<Book>({ waiting, choicesLeft }: Duel<Book>): Knockout<Book> | null {
  return waiting.length < 2 ? null : begin(waiting, choicesLeft);
}
