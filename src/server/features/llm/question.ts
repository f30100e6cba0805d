/** Everything that is sent to a language model about a reader. Keep `WHAT_IS_SENT` true of it. */
import type { Question } from '@/connectors/llm/model';
import type { HistoryItem } from '@/contracts/history';
import type { Rules } from '@/contracts/rules';
import { tagLabel } from '@/contracts/tags';
import type { Catalogue } from '@/server/core/catalogue/snapshot';
import type { Taste } from '@/server/core/reader/taste';

const MAX_LIKED_BOOKS = 15;
const MAX_NAME_LENGTH = 100;

export const WHAT_IS_SENT = `your wish, your house rules and up to ${MAX_LIKED_BOOKS} books you liked, but not your name`;

const closed = (properties: Record<string, object>): object => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const SCHEMA = closed({
  books: { type: 'array', items: closed({ title: { type: 'string' }, author: { type: 'string' } }) },
});

export function questionFor(taste: Taste, catalogue: Catalogue, size: { books: number; maxTokens: number }): Question {
  const { customPrompt, rules } = taste.preferences;
  return {
    instructions: [
      `You are a well-read bookseller. Suggest ${size.books} real, published books for this reader's wish, best first.`,
      'The wish matters most. Keep to the rules. The liked books only show their taste: do not suggest those.',
      'Use different authors, and for a series give its first book. Give each exact title, without a subtitle or series.',
      'Answer only in JSON, like {"books": [{"title": "…", "author": "…"}]}.',
    ].join('\n'),
    message: JSON.stringify({ wish: customPrompt, rules: inWords(rules), liked: likedBooks(taste, catalogue) }),
    schema: SCHEMA,
    maxTokens: size.maxTokens,
  };
}

/** Only so that fewer suggestions are wasted. The deck enforces every rule itself. */
function inWords({ max_pages, only_tags, exclude_tags, years, languages, standalones }: Rules): string[] {
  return [
    max_pages && `At most ${max_pages} pages`,
    only_tags?.length && `Only ${only_tags.map(tagLabel).join(' or ')}`,
    exclude_tags?.length && `No ${exclude_tags.map(tagLabel).join(', no ')}`,
    years?.from && `Published in ${years.from} or later`,
    years?.to && `Published in ${years.to} or earlier`,
    languages?.length && `In the language ${languages.join(' or ')}`,
    standalones && 'Not part of a series',
  ].filter((rule) => typeof rule === 'string');
}

/** Favourites, then the latest likes, within the part of their history that the reader lets shape the deck. */
function likedBooks({ history, preferences }: Taste, { byId }: Catalogue): string[] {
  const isLiked = (item: HistoryItem): boolean => (item.rating === null ? item.liked : item.rating >= 4);
  const liked = preferences.libraryScope === 'favorites' ? [] : history.filter(isLiked);
  const books = [
    ...preferences.favoriteBookIds.flatMap((id) => byId.get(id) ?? []),
    ...liked.sort((a, b) => (b.at ?? 0) - (a.at ?? 0)),
  ];
  const names = books.map(({ title, author }) =>
    [title, author].map((part) => part.slice(0, MAX_NAME_LENGTH)).join(' by '),
  );
  return [...new Set(names)].slice(0, MAX_LIKED_BOOKS);
}
