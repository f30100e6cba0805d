/** Chooses the few tags that a card has room for. */
import { shownTags, TAGS, tagKind, tagLabel, type TagKind } from '@/contracts/tags';
import { NONE } from './catalogue/grouping';
import { TagVectors } from './catalogue/tag-vectors';
import type { ReaderState } from './deal';
import type { Recommender } from './recommender';
import { signalsOf } from './signals';
import { standingOf } from './stages/standing';
import { understandWish } from './wishes';

const MOST_TAGS = 3;
const WORTH_OF_KIND: Record<TagKind, number> = { theme: 1, genre: 0.9, mood: 0.7, audience: 0.6, pace: 0.3 };
/** What a tag's worth is multiplied by. */
const FACTOR = { askedFor: 5, inEveryLike: 2, kindShown: 0.65, inReason: 0.3 };

/** How much a tag tells one reader, whatever the book. */
export type TagWorth = (tag: string) => number;

/** A tag tells more if it is rare in the catalogue, common among the reader's likes, or asked for. */
export function tagWorth(recommender: Recommender, reader: ReaderState): TagWorth {
  const { index } = recommender;
  const { preferences, now } = reader;
  const liked = TagVectors.blank();
  let allLiked = 0;
  for (const { place, weight } of signalsOf(index, standingOf(recommender, reader).history, preferences, now)) {
    if (weight <= 0 || place.book === NONE) continue;
    allLiked += weight;
    for (const tag of index.tags.tagsOf(place.book)) liked[tag]! += weight;
  }

  const wished = preferences.customPrompt ? understandWish(recommender, preferences.customPrompt, now).wanted : [];
  const worths = new Map<string, number>();
  TAGS.forEach((tag, number) => {
    const rarity = Math.log(1 + index.size / (1 + index.tags.carriers[number]!.length));
    const liking = FACTOR.inEveryLike ** Math.sqrt(liked[number]! / (allLiked || 1));
    const isAskedFor =
      wished.includes(tagLabel(tag)) ||
      preferences.rules.only_tags?.includes(tag) ||
      preferences.leanings[`tag:${tag}`] === 'more';
    worths.set(tag, rarity * liking * (isAskedFor ? FACTOR.askedFor : 1));
  });
  return (tag) => worths.get(tag) ?? 0;
}

/** The book's main genre, unless the reason gives it, and then whatever adds most to what the card has said. */
export function tellingTags(tags: string[], reason: string, worth: TagWorth = () => 1): string[] {
  const said = ` ${reason.toLowerCase().replace(/[.,:]/g, '')} `;
  const left = shownTags(tags).map((tag) => {
    const kind = tagKind(tag) ?? 'theme';
    const label = tagLabel(tag).toLowerCase();
    const isSaid = said.includes(` ${label} `) || said.includes(` ${label}s `);
    return { tag, kind, isSaid, score: WORTH_OF_KIND[kind] * worth(tag) * (isSaid ? FACTOR.inReason : 1) };
  });
  const mainGenre = left.find(({ kind }) => kind === 'genre');
  if (mainGenre && !mainGenre.isSaid) mainGenre.score = Infinity;

  const chosen: string[] = [];
  while (chosen.length < MOST_TAGS && left.length > 0) {
    const best = left.reduce((one, other) => (other.score > one.score ? other : one));
    chosen.push(best.tag);
    left.splice(left.indexOf(best), 1);
    for (const other of left) if (other.kind === best.kind) other.score *= FACTOR.kindShown;
  }
  return tags.filter((tag) => chosen.includes(tag));
}
