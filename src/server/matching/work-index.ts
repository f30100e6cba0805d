import { IDENTIFIER_KINDS, type Identifiers, type Series } from '@/contracts/book';
import { likeness } from './likeness';
import { isSamePerson, namesIn, type Name } from './names';
import { partsOf, type TitleParts } from './titles';

export interface Work {
  id: string;
  title: string;
  author: string;
  series?: Series | null;
  identifiers?: Identifiers;
}

export interface WorkQuery {
  /** May still carry a subtitle, a series suffix or an edition's note. */
  title: string;
  /** Any of them may be the one that the catalogue names. Without one, only an identifier can match. */
  authors: string[];
  series?: Series | null;
  identifiers?: Identifiers;
}

interface Indexed<Item> {
  work: Item;
  title: TitleParts;
  names?: Name[];
}

/** Finds the work that a title, its authors and its identifiers mean. It answers null rather than guess. */
export class WorkIndex<Item extends Work = Work> {
  private readonly byIdentifier = new Map<string, Indexed<Item>>();
  private readonly byKey = new Map<string, Indexed<Item>[]>();

  constructor(works: Iterable<Item> = []) {
    for (const work of works) this.add(work);
  }

  /** Adding an id again gives that work another title or more identifiers. Of two equal works, the first added wins. */
  add(work: Item): void {
    const indexed = { work, title: partsOf(work.title, work.series) };
    for (const key of identifierKeys(work.identifiers)) {
      if (!this.byIdentifier.has(key)) this.byIdentifier.set(key, indexed);
    }
    for (const key of lookupKeys(indexed.title)) {
      const others = this.byKey.get(key);
      if (others) others.push(indexed);
      else this.byKey.set(key, [indexed]);
    }
  }

  match(query: WorkQuery): Item | null {
    const title = partsOf(query.title, query.series);
    let names: Name[] | undefined;
    const queryNames = () => (names ??= query.authors.flatMap(namesIn));
    const sharesAuthor = (candidate: Indexed<Item>) =>
      (candidate.names ??= namesIn(candidate.work.author)).some((name) =>
        queryNames().some((other) => isSamePerson(name, other)),
      );

    for (const key of identifierKeys(query.identifiers)) {
      const found = this.byIdentifier.get(key);
      // A mistyped or reused number points at a book with nothing else in common.
      if (
        found &&
        (title.full === '' || found.title.main === title.main || queryNames().length === 0 || sharesAuthor(found))
      )
        return found.work;
    }
    if (title.full === '') return null;

    const candidates = new Set(lookupKeys(title).flatMap((key) => this.byKey.get(key) ?? []));
    return surest([...candidates].filter(sharesAuthor), title);
  }
}

function surest<Item extends Work>(candidates: Indexed<Item>[], title: TitleParts): Item | null {
  const grades = candidates.map((candidate) => likeness(title, candidate.title));
  const top = grades.reduce((highest, grade) => Math.max(highest, grade), 0);
  const [first, ...rivals] = candidates.filter((_candidate, at) => top > 0 && grades[at] === top);
  if (!first) return null;
  const isDuplicate = ({ work, title: rival }: Indexed<Item>) =>
    work.id === first.work.id || likeness(first.title, rival) >= 4;
  return rivals.every(isDuplicate) ? first.work : null;
}

function identifierKeys(identifiers: Identifiers = {}): string[] {
  return IDENTIFIER_KINDS.flatMap((kind) => identifiers[kind]?.map((value) => `${kind}:${value}`) ?? []);
}

function lookupKeys({ full, main, subtitle, series, position }: TitleParts): string[] {
  const place = series && position !== null ? `${series}#${position}` : '';
  return [...new Set([full, main, subtitle, place])].filter(Boolean);
}
