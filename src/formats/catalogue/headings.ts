/** Reads a library's subject headings, such as "Kyoto (Japan) -- History -- 20th century -- Fiction". */
import type { SourceBook } from '@/contracts/book';
import { AGES } from '@/contracts/suitability';
import { termNamed, VOCABULARY } from '@/contracts/vocabulary';
import { tagsFromSubjects } from './subjects';

const MAX_HEADINGS = 200;
const MAX_LENGTH = 200;
const MOST_OF_KIND = { places: 3, periods: 2, subjects: 10 };

/** These name the country and the century of the writing. */
const ABOUT_THE_WRITING =
  /literature|criticism|authors|translations|language|^(english|american) fiction|poetry|drama\b/i;
/** On a record they say what kind of thing it is, or who it is for, and not what it is about. */
const NOT_A_SUBJECT =
  /^(history|general|media|education|language|translation|books and reading|illustrated|science|success)$/i;
/** How Open Library records a win: `award:hugo_award=1970`. */
const AWARD = /^award:([a-z_]+)=(\d{4})$/;

/** Each age errs high. Of those that enough headings give, the last counts. */
const AGE_HEADINGS: [RegExp, number][] = [
  [/picture books?|board books?/i, 5],
  [/middle[- ]grade/i, 10],
  [/young adult|\bya\b|teen fiction/i, 14],
  [/erotic|^adults?( fiction)?$|new adult/i, AGES.adult],
];
const FOR_CHILDREN = /juvenile|^child(ren)?['’]?s\b/i;
const CHILDRENS_AGE = 12;
/** One school edition puts "Juvenile fiction" on any classic. */
const LEAST_SHARE_OF_HEADINGS = 0.2;

function ageOf(headings: string[]): number | undefined {
  const ages = AGE_HEADINGS.filter(([pattern]) => headings.some((heading) => pattern.test(heading))).map(
    ([, age]) => age,
  );
  const young = headings.filter((heading) =>
    [FOR_CHILDREN, ...AGE_HEADINGS.map(([pattern]) => pattern)].some((pattern) => pattern.test(heading)),
  );
  if (young.length === 0 || young.length < LEAST_SHARE_OF_HEADINGS * headings.length) return undefined;
  return ages.at(-1) ?? CHILDRENS_AGE;
}

/** Each division, whole and then in pieces, since "World War, 1939-1945" and "Paris (France)" both hold terms. */
function partsOf(heading: string): string[] {
  const divisions = heading.replace(/^(genre|subject|place|time):/i, '').split(/--|[/–—]/);
  return divisions.flatMap((division) => {
    const [name = '', ...qualifiers] = division.split(/[()]/);
    // "Paris (Tex.)" is not in France.
    const within = qualifiers.join('').trim();
    const lineage = VOCABULARY.places.lineage(name.trim());
    const isNamesake =
      within !== '' &&
      lineage.length > 0 &&
      !lineage.includes(termNamed('places', within) ?? '') &&
      !/^n\.?y\.?$/i.test(within);
    const pieces = isNamesake ? [] : name.split(',');
    const pairs = pieces.slice(1).map((piece, at) => pieces[at] + piece);
    return [division, ...pairs, ...pieces, within].map((part) => part.trim()).filter(Boolean);
  });
}

/** A field that the headings do not fill is left out, so that another source can. */
export function fromHeadings(all: readonly string[]): Partial<SourceBook> & { tags: string[] } {
  const headings = all.slice(0, MAX_HEADINGS).map((heading) => heading.slice(0, MAX_LENGTH));
  const parts = [
    ...new Set(
      headings
        .filter((heading) => !ABOUT_THE_WRITING.test(heading.replace(/juvenile literature/i, '')))
        .flatMap(partsOf),
    ),
  ];
  const ofKind = (kind: keyof typeof MOST_OF_KIND): string[] => {
    const names = parts.flatMap((part) => (NOT_A_SUBJECT.test(part) ? [] : (termNamed(kind, part) ?? [])));
    return VOCABULARY[kind].narrowest(names).slice(0, MOST_OF_KIND[kind]);
  };
  const lists = {
    places: ofKind('places'),
    periods: ofKind('periods'),
    subjects: ofKind('subjects'),
    prizes: headings.flatMap(
      (heading) => (AWARD.test(heading) && termNamed('prizes', heading.replace(AWARD, '$1 $2'))) || [],
    ),
  };
  return {
    tags: tagsFromSubjects(headings),
    ...Object.fromEntries(Object.entries(lists).filter(([, names]) => names.length > 0)),
    minAge: ageOf(headings),
  };
}
