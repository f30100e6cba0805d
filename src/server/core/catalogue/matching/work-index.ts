import { IDENTIFIER_KINDS, type Identifiers } from '@/contracts/book';
import { likeness, numbered } from './likeness';
import { isMistyped, isSamePerson, namesIn, type Name } from './names';
import { partsOf, type Titled, type TitleParts } from './titles';

export interface Work extends Titled {
  id: string;
  author: string;
  /** With co-authors and real names, where they are known. */
  authors?: string[];
  identifiers?: Identifiers;
}

export interface WorkQuery extends Titled {
  /** Any of them may be the one that the catalogue names. Without one, only an identifier can match. */
  authors: string[];
  /** Other names on the edition. An adaptation lists the original's author here, so they count for less. */
  contributors?: string[];
  identifiers?: Identifiers;
}

const MAX_AUTHORS = 24;

interface Indexed<Item> {
  work: Item;
  title: TitleParts;
  names?: Name[];
  otherNames?: Name[];
}

/** Finds the work that a title, its authors and its identifiers mean. It answers null rather than guess. */
export class WorkIndex<Item extends Work = Work> {
  private readonly byIdentifier = new Map<string, Indexed<Item>>();
  private readonly byKey = new Map<string, Indexed<Item>[]>();

  /** @param mostNamesakes How many works one title may lead to. A match tries them all, so later ones are left out. */
  constructor(
    works: Iterable<Item> = [],
    private readonly mostNamesakes = 1000,
  ) {
    for (const work of works) this.add(work);
  }

  /** Adding an id again gives that work another title or more identifiers. Of two equal works, the first added wins. */
  add(work: Item): void {
    const indexed = { work, title: partsOf(work) };
    for (const key of identifierKeys(work.identifiers)) {
      if (!this.byIdentifier.has(key)) this.byIdentifier.set(key, indexed);
    }
    for (const key of lookupKeys(indexed.title)) {
      const others = this.byKey.get(key);
      if (!others) this.byKey.set(key, [indexed]);
      else if (others.length < this.mostNamesakes) others.push(indexed);
    }
  }

  match(query: WorkQuery): Item | null {
    const isByFirstAuthor = authorTest(query.authors, firstAuthorOf);
    const isByOtherAuthor = authorTest(query.authors, otherAuthorsOf);
    const isByContributor = authorTest(query.contributors ?? [], firstAuthorOf);

    for (const key of identifierKeys(query.identifiers)) {
      const found = this.byIdentifier.get(key);
      if (!found) continue;
      // A mistyped or reused number points at a book with nothing else in common.
      if (isByFirstAuthor(found) || isByOtherAuthor(found) || isByContributor(found)) return found.work;
      const title = partsOf(query);
      const cannotBeChecked = title.full === '' || query.authors.every((author) => author === '');
      if (cannotBeChecked || found.title.main === title.main) return found.work;
    }
    const title = partsOf(query);
    if (title.full === '') return null;

    const agreesBeyondTitle = ({ title: other }: Indexed<Item>) =>
      (title.position !== null && title.position === other.position) ||
      (title.subtitle !== '' && title.full === other.full);
    const candidates = this.candidatesFor(title);
    const led = candidates.filter(
      (found) => isByFirstAuthor(found) || (agreesBeyondTitle(found) && isByContributor(found)),
    );
    // An adaptation may name the original's author second, so a book that they lead comes before it.
    const found = surest(led, title) ?? surest(candidates.filter(isByOtherAuthor), title);
    if (found || led.length > 0) return found;

    const isNearly = authorTest(query.authors, (one) => [...firstAuthorOf(one), ...otherAuthorsOf(one)], isMistyped);
    const near = withTitle(candidates.filter(isNearly), title);
    return new Set(near.map(({ work }) => work.author)).size === 1 ? surest(near, title) : null;
  }

  /** The work of that title, if there is only one. */
  matchTitle(query: Titled): Item | null {
    const title = partsOf(query);
    const [first, ...rivals] = withTitle(this.candidatesFor(title), title);
    return first && rivals.every(({ work }) => work.id === first.work.id) ? first.work : null;
  }

  private candidatesFor(title: TitleParts): Indexed<Item>[] {
    const keys = [...lookupKeys(title), ...(title.series === title.full ? [numbered(title)] : [])];
    return [...new Set(keys.flatMap((key) => this.byKey.get(key) ?? []))];
  }
}

/** Those with exactly this title, or else with it and a subtitle. */
function withTitle<Item>(candidates: Indexed<Item>[], title: TitleParts): Indexed<Item>[] {
  const alike = candidates.filter((found) => likeness(title, found.title) > 0);
  const exact = alike.filter((found) => found.title.full === title.full);
  return exact.length > 0 ? exact : alike.filter((found) => found.title.main === title.full);
}

// Names are taken apart only when needed, since most titles have no candidate at all.
function firstAuthorOf(candidate: Indexed<Work>): Name[] {
  return (candidate.names ??= namesIn(candidate.work.author));
}

function otherAuthorsOf(candidate: Indexed<Work>): Name[] {
  const { author, authors = [] } = candidate.work;
  return (candidate.otherNames ??= authors
    .filter((name) => name !== author)
    .slice(0, MAX_AUTHORS)
    .flatMap(namesIn));
}

function authorTest(
  fields: string[],
  namesOf: (candidate: Indexed<Work>) => Name[],
  isSame = isSamePerson,
): (candidate: Indexed<Work>) => boolean {
  let names: Name[] | undefined;
  return (candidate) =>
    namesOf(candidate).some((name) =>
      (names ??= fields.slice(0, MAX_AUTHORS).flatMap(namesIn).slice(0, MAX_AUTHORS)).some((other) =>
        isSame(other, name),
      ),
    );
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
  const keys: string[] = [];
  for (const kind of IDENTIFIER_KINDS) for (const value of identifiers[kind] ?? []) keys.push(`${kind}:${value}`);
  return keys;
}

function lookupKeys({ full, main, subtitle, series, position }: TitleParts): string[] {
  const place = series && position !== null ? `${series}#${position}` : '';
  return [full, main, subtitle, place].filter((key, at, keys) => key !== '' && keys.indexOf(key) === at);
}
