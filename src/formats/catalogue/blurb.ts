/** A publisher's description, without what only sells the book or describes one edition of it. */

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

/** A paragraph from which on nothing is about the story. */
const BACK_MATTER =
  /^\W*((advance |more )?praise for|about the author|(editorial )?reviews?\W*$|what (critics|readers) are saying)/i;
/** Librarians' notes, whose sentences say little one at a time. */
const EDITION_NOTE =
  /^.{0,120}(librarian'?s? note|alternat(e|ive)[- ]cover|(new|old|earlier|previous)(er)? (cover )?edition|\bISBN).{0,200}$/i;
/** Words in quotes, and then a dash and whoever said them. */
const QUOTED_REVIEW =
  /["“][^"“”]{3,600}["”][ .]{0,2}(?:-{1,2}|[–—―]) ?\p{Lu}(?:[^"“”.!?]|\.(?=com)|(?<= \p{Lu})\.){2,90}\.?(?=$|["“])/gu;
/** How a library's record says where it took the words from. */
const CREDIT = /-{1,2} ?(book jacket|jacket|back cover|provided by publisher|p\. \[4\] of cover)\.?$/i;

const SELLING = anyOf(
  'new york times\\W{1,3}(and .{0,30})?(best|notable|book review)',
  '(#1|no\\. ?1|number[- ]one|international|national|worldwide|runaway|instant|usa today|sunday times)(ly)? best[- ]?sell',
  'best[- ]?sell(ing|er) (author|writer)s? of',
  'best[- ]?seller lists?|(this|cult|classic) .{0,12}best[- ]?seller|best[- ]?selling (tradition|account|classic)',
  'hailed (by|as)|\\d+ best books',
  '(from|by) the .{0,50}\\b(author|creator|writer)s? of',
  '\\b(winner of|won|awarded|(short|long)-?listed for|finalist for|nominated for) .{0,50}\\b(prize|award|medal)',
  'million (copies|readers)|copies (sold|in print)|translated into .{0,25}languages',
  'major (new )?(motion picture|film|television|tv)|soon to be a|now an? .{0,25}(movie|series) (starring|on|from)',
  '(best|notable) books? of (the year|\\d{4})|book club (pick|selection)',
  '\\bedition\\b|back in print',
  'now (available )?in paperback|(new|an) (introduction|foreword|afterword) by|reading group guide',
  '(perfect|ideal|a must) for (fans|readers)|fans of .{0,80} will',
  '^\\W*(from the )?(back cover|inside flap)\\W*$',
  'publishers weekly|kirkus|booklist|library journal|starred review',
  '["”] ?\\((the )?[a-z .&]{3,40}\\)',
);
/** A character can be bestselling or beloved too, so these count only beside a word for the book or its maker. */
const PRAISE = anyOf(
  'best[- ]?sell|(award|prize)[- ]winn|acclaimed|masterpiece|masterful|masterwork|tour[- ]de[- ]force|page[- ]turn',
  'unputdownable|must[- ]read|(highly|eagerly|long)[- ](anticipated|awaited)|blockbuster|beloved|unforgettable',
  'spellbinding|riveting|gripping|captivating|dazzling|stunning|breathtaking|mesmeri[sz]ing|(beautifully|brilliantly) (written|told|crafted)',
);
const THE_BOOK = /\b(novel|book|series|sequel|debut|installment|trilogy|thriller|memoir|tale|storytelling|readers?)\b/i;

/** Not after an initial or a title such as "Dr.". */
const SENTENCE_END = /(?<=[.!?…]["”’)]?)(?<!\b(?:\p{Lu}|Mrs?|Ms|Dr|St|Jr|No|vs)\.) +(?=["“‘#]?[\p{Lu}\d])/u;
const MAX_LENGTH = 20_000;

export function plainBlurb(description: string | undefined, author: string): string | undefined {
  const surname = author.split(' ').at(-1)!;
  const sells = (sentence: string): boolean =>
    SELLING.test(sentence) ||
    (PRAISE.test(sentence) && (THE_BOOK.test(sentence) || (surname !== '' && sentence.includes(surname))));
  const paragraphs = (description ?? '')
    .slice(0, MAX_LENGTH)
    .split(/\n+/)
    .map((paragraph) => paragraph.trim());
  const end = paragraphs.findIndex((paragraph, place) => place > 0 && BACK_MATTER.test(paragraph));
  const kept = paragraphs
    .slice(0, end < 0 ? undefined : end)
    .filter((paragraph) => !EDITION_NOTE.test(paragraph))
    .map((paragraph) => paragraph.replace(CREDIT, '').replace(QUOTED_REVIEW, '').trim().split(SENTENCE_END))
    .map((sentences) => sentences.filter((sentence) => !sells(sentence)).join(' '));
  return kept.filter(Boolean).join('\n\n') || undefined;
}
