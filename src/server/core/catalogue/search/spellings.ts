import type SearchableMap from 'minisearch/SearchableMap';

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve thirteen'.split(' ');

/** How far a match of each kind is trusted, where the word itself is 1. */
const TRUST = { sameWord: 0.95, beingTyped: 0.8, cutShort: 0.65, oneTypo: 0.72, twoTypos: 0.55 };

/** A word of the query, with the words of the catalogue that it may mean and how far each is trusted. */
export interface Term {
  word: string;
  spellings: Map<string, number>;
}

export function termsOf(words: string[], vocabulary: SearchableMap<unknown>): Term[] {
  const terms = words.flatMap((word, place) => {
    const isLast = place === words.length - 1;
    const spellings = spellingsOf(word, isLast, vocabulary);
    const parts = spellings.size === 0 ? splitInTwo(word, vocabulary) : undefined;
    return parts?.map((part) => ({ word: part, spellings: new Map([[part, TRUST.sameWord]]) })) ?? { word, spellings };
  });
  // "Hitch hikers" may be "hitchhikers".
  terms.forEach((term, place) => {
    const next = terms[place + 1];
    if (!next || !vocabulary.has(term.word + next.word)) return;
    for (const { spellings } of [term, next]) spellings.set(term.word + next.word, TRUST.sameWord);
  });
  return terms;
}

function spellingsOf(word: string, isLast: boolean, vocabulary: SearchableMap<unknown>): Map<string, number> {
  const spellings = new Map<string, number>();
  const offer = (spelling: string | undefined, trust: number): void => {
    if (spelling && trust > (spellings.get(spelling) ?? 0) && vocabulary.has(spelling)) spellings.set(spelling, trust);
  };

  offer(word, 1);
  const isNumber = /^\d+$/.test(word);
  offer(isNumber ? NUMBERS[Number(word)] : String(NUMBERS.indexOf(word)), TRUST.sameWord);
  if (isLast || word.length >= 3) {
    for (const longer of vocabulary.atPrefix(word).keys()) {
      if (longer !== word) spellings.set(longer, isLast ? TRUST.beingTyped : TRUST.cutShort);
    }
  }
  if (isNumber || word.length < 3) return spellings;

  for (let at = 0; at < word.length - 1; at += 1) {
    offer(word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2), TRUST.oneTypo);
  }
  for (const [near, [, edits]] of vocabulary.fuzzyGet(word, word.length >= 7 ? 2 : 1)) {
    offer(near, edits === 1 ? TRUST.oneTypo : TRUST.twoTypos);
  }
  return spellings;
}

/** "Hailmary" may be "hail mary". */
function splitInTwo(word: string, vocabulary: SearchableMap<unknown>): string[] | undefined {
  for (let at = 2; at < word.length - 1; at += 1) {
    const parts = [word.slice(0, at), word.slice(at)];
    if (parts.every((part) => vocabulary.has(part))) return parts;
  }
  return undefined;
}
